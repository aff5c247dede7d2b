import { EXTREMES, expectLayout } from "../layout/tour.ts";
import { makeLink, TELEVISION } from "../screen/support.ts";
import {
  button,
  expect,
  face,
  joinCall,
  openCallDialog,
  received,
  seatOf,
  test,
} from "./support/index.ts";
import { installProbe } from "./support/probe.ts";

test("a camera is on the big screen by its owner's yes alone, and never its sound", async ({
  host,
  guest,
  player,
}) => {
  const ana = await host();
  const ben = await guest(ana.link);
  const { page: screen } = await player({ ...TELEVISION, path: null });
  await screen.addInitScript(installProbe);
  await screen.goto(await makeLink(ana.client, ana.code));
  for (const { page } of [ana, ben]) {
    // The question about cards. A screen in the call is nobody to join.
    await button(page, "No").click();
    await expect(page.locator(".banner")).toHaveCount(0);
  }
  for (const { page } of [ana, ben]) await joinCall(page);
  await expect(face(ben.page, ana.nickname)).toBeVisible();
  await expect(ana.page.getByText("Show your camera on the big screen?")).toBeVisible();
  await expect(ana.page.getByText("also learn your IP address")).toBeVisible();
  expect(await screen.evaluate(() => probe.made.length)).toBe(0);

  await button(ben.page, "No").click();
  await button(ana.page, "Allow").click();
  await expect(face(screen, ana.nickname)).toBeVisible();
  await expect(ana.page.getByRole("img", { name: "On the big screen" })).toBeVisible();
  await expect(seatOf(screen, ben.nickname).locator("video")).toHaveCount(0);
  const sent = () =>
    probe.open().map((it) => it.getSenders().flatMap(({ track }) => track?.kind ?? []));
  expect(await ana.page.evaluate(sent)).toEqual([["audio", "video"], ["video"]]);
  expect(await received(screen)).toMatchObject([{ energy: 0 }]);

  await button(ana.page, "Start game").click();
  await expect(seatOf(screen, ana.nickname).locator(".seat-card")).toBeVisible();
  await expectLayout(ana.page, "on the big screen", EXTREMES.slice(0, 1));

  await screen.reload();
  await expect(face(screen, ana.nickname)).toBeVisible();
  const dialog = await openCallDialog(ana.page);
  await dialog.getByLabel("Show my camera on the big screen").uncheck();
  expect(await ana.page.evaluate(sent)).toEqual([["audio", "video"]]);
  await expect(screen.locator("video")).toHaveCount(0);
});
