import { button, expect, face, joinCall, openCallDialog, test } from "./support/index.ts";
import { noteHeights } from "./support/probe.ts";

test.use({ filmWidth: 960 });

function preference(): string | undefined {
  const [, picture] = probe.open()[0]?.getSenders() ?? [];
  return picture?.getParameters().degradationPreference;
}

function demandCameraBeforeAnswer(): void {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const isAnswer = String(text).includes('"type":"answer"');
    if (isAnswer && !probe.open()[0]?.getSenders()[1]?.track) console.error("The camera is late.");
    send.call(this, text);
  };
}

// A plain laptop's tile has fewer pixels than a phone's, so it is the one that could fall short.
test("heads-up, the camera is ready for the link, and grows to 720 lines in one step", async ({
  host,
  guest,
}) => {
  const ana = await host({}, { viewport: { width: 1440, height: 800 } });
  const ben = await guest(ana.link, { prepare: demandCameraBeforeAnswer });
  await joinCall(ana.page, { camera: false, microphone: false });
  await button(ana.page, "Start game").click();
  await expect(ana.page.locator(".pot")).toBeVisible();
  const heights = await ana.page.evaluateHandle(noteHeights);
  const dialog = await openCallDialog(ben.page);
  await button(dialog, "Camera").click();
  await dialog.locator(".call-video.live").waitFor();
  await button(dialog, "Join the call").click();
  const video = face(ana.page, ben.nickname).locator("video");
  await expect(video).toHaveJSProperty("videoHeight", 720, { timeout: 90_000 });
  // Left to itself, the browser climbs through each size between.
  expect((await heights.jsonValue()).slice(1, -1)).toEqual([]);
  await expect.poll(() => ben.page.evaluate(preference)).toBe("maintain-framerate");
});
