import { button, expect, face, joinCall, test } from "./support/index.ts";
import { noteHeights } from "./support/probe.ts";

test.use({ filmWidth: 960 });

function preference(): string | undefined {
  const [, picture] = probe.open()[0]?.getSenders() ?? [];
  return picture?.getParameters().degradationPreference;
}

// A plain laptop's tile has fewer pixels than a phone's, so it is the one that could fall short.
test("heads-up, the picture grows to 720 lines in one step, and may shrink again", async ({
  host,
  guest,
}) => {
  const ana = await host({}, { viewport: { width: 1440, height: 800 } });
  const ben = await guest(ana.link);
  await joinCall(ana.page, { camera: false, microphone: false });
  await button(ana.page, "Start game").click();
  await expect(ana.page.locator(".pot")).toBeVisible();
  const heights = await ana.page.evaluateHandle(noteHeights);
  await joinCall(ben.page, { microphone: false });
  const video = face(ana.page, ben.nickname).locator("video");
  await expect(video).toHaveJSProperty("videoHeight", 720, { timeout: 90_000 });
  // Left to itself, the browser climbs through each size between.
  expect((await heights.jsonValue()).slice(1, -1)).toEqual([]);
  await expect.poll(() => ben.page.evaluate(preference)).toBe("maintain-framerate");
});
