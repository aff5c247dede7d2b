import { tap } from "../browser/line.ts";
import { nameOf } from "../browser/table.ts";
import {
  button,
  expect,
  expectMesh,
  face,
  joinCall,
  openCallDialog,
  seatOf,
  test,
} from "./support/index.ts";

test("both are asked about someone who came by code, and nothing flows before", async ({
  host,
  guest,
}) => {
  const ana = await host();
  const ben = await guest(`/r/${ana.code}`);
  for (const { page } of [ana, ben]) await joinCall(page);
  await expect(ana.page.getByText(`Share video and sound with ${ben.nickname}?`)).toBeVisible();
  await button(ben.page, "Allow").click();
  await button(ana.page, "No").click();
  await expect(ben.page.getByText(`Waiting for ${ana.nickname}`)).toBeVisible();
  await expect(button(ana.page, "No")).toBeHidden();
  for (const { page, frames } of [ana, ben]) {
    expect(await page.evaluate(() => probe.made.length)).toBe(0);
    expect(frames.join()).not.toMatch(/"type":"(signal|ice_servers)"/);
  }

  await nameOf(ana.page, ben.nickname).click();
  const share = ana.page.getByLabel("Share video and sound");
  await share.click();
  await expectMesh([ana, ben]);
  await ben.page.reload();
  await expect(face(ben.page, ana.nickname)).toBeVisible();
  await expect(ana.page.getByRole("dialog").locator(".call-video.live")).toBeVisible();

  // The block acts here before the site has answered.
  await ana.page.route("**/api/blocks/*", () => {});
  await ana.page.getByRole("checkbox", { name: /^Block/ }).click();
  await expect(share).not.toBeChecked();
  await expect.poll(() => ana.page.evaluate(() => probe.open().length)).toBe(0);
  await expect(seatOf(ben.page, ana.nickname).locator("video")).toHaveCount(0);
});

test("sharing that is switched off while reconnecting stops at once, and stays off", async ({
  host,
  guest,
}) => {
  const ana = await host();
  const ben = await guest(ana.link);
  const line = await tap(ana.page);
  await ana.page.reload();
  for (const { page } of [ana, ben]) await joinCall(page);
  await expectMesh([ana, ben]);
  const share = ana.page.getByLabel("Share video and sound");
  await nameOf(ana.page, ben.nickname).click();

  line.cut = true;
  await ana.page.evaluate(() => dispatchEvent(new Event("offline")));
  await expect(ana.page.getByText("Reconnecting").first()).toBeVisible();
  await share.uncheck();
  expect(await ana.page.evaluate(() => probe.open().length)).toBe(0);

  // The page that was told is gone before the room is back.
  line.cut = false;
  await ana.page.reload();
  await expect(ben.page.getByText(`Waiting for ${ana.nickname}`)).toBeVisible();
  expect(await ana.page.evaluate(() => probe.made.length)).toBe(0);
  await nameOf(ana.page, ben.nickname).click();
  await expect(share).not.toBeChecked();
  await share.check();
  await expectMesh([ana, ben]);
});

test("with no relay, hiding one's address sends no candidate, and both are told why", async ({
  host,
  guest,
  server,
}) => {
  const ana = await host();
  const ben = await guest(ana.link);
  await joinCall(ana.page);
  await joinCall(ben.page, { hideAddress: true });
  const noRelay = "takes a relay. This site has no relay server.";
  await expect(ben.page.getByText(`Hiding your address ${noRelay}`)).toBeVisible();
  await expect(ana.page.getByText(`hides their address, which ${noRelay}`)).toBeVisible({
    timeout: 60_000,
  });
  expect(ana.frames.join()).not.toContain("candidate:");
  await expect.poll(() => server.log).toMatch(/"no_relay".*"call_failed"/);
});

test("a double tap on Allow answers only the question that was read", async ({ host, server }) => {
  const ana = await host({ max_players: 3 });
  const strangers = [await server.guest(), await server.guest()];
  for (const stranger of strangers) {
    const socket = await stranger.join(ana.code);
    socket.send({ type: "call_join" });
    await socket.next("call", ({ joined }) => joined);
  }
  await button(ana.page, "Turn on camera and mic").click();
  await expect(button(ana.page, "Allow")).toBeEnabled();
  // In the page, whose timers keep their order however slow the machine is.
  await ana.page.evaluate(async (second) => {
    const banner = () => document.querySelector(".banner");
    banner()?.querySelector("button")?.click();
    while (!banner()?.textContent.includes(second)) await new Promise((next) => setTimeout(next));
    await new Promise((next) => setTimeout(next, 250));
    for (const answer of banner()?.querySelectorAll("button") ?? []) answer.click();
  }, strangers[1]?.nickname ?? "");
  await button(ana.page, "No").click();
  const consents = () =>
    ana.frames
      .map((frame) => JSON.parse(frame))
      .flatMap(({ type, peers }) => (type === "call" && peers[1] ? [peers[1].consent] : []));
  await expect.poll(consents).toContain("declined");
  expect(consents()).not.toContain("waiting");
});

test("someone who returns is still hidden and muted, and is told of consent to pictures", async ({
  host,
  server,
}) => {
  const ana = await host();
  const ben = await server.guest();
  const arrive = async () => {
    const socket = await ben.join(ana.code, { query: new URL(ana.link, server.url).search });
    socket.send({ type: "call_join", camera: true, microphone: true });
    return socket;
  };
  const first = await arrive();
  await joinCall(ana.page, { camera: false, microphone: false });
  await first.next("call_note", ({ pictures, shown }) => !pictures && Boolean(shown?.[0]));
  await nameOf(ana.page, ben.nickname).click();
  await ana.page.getByLabel("Hide their video").check();
  await ana.page.getByLabel("Mute their voice").check();
  await ana.page.keyboard.press("Escape");
  const consent = ana.page.getByLabel("Let me appear in saved pictures");
  await openCallDialog(ana.page);
  await consent.check();
  await first.next("call_note", ({ pictures }) => pictures);
  first.send({ type: "leave" });
  await expect(seatOf(ana.page, ben.nickname)).toBeHidden();

  await ana.page.reload();
  const second = await arrive();
  expect(await second.next("call_note")).toMatchObject({ pictures: true, shown: [0, 0] });
  for (const name of ["Hidden by you", "Muted by you"]) {
    await expect(seatOf(ana.page, ben.nickname).getByRole("img", { name })).toBeVisible();
  }
  await openCallDialog(ana.page);
  await consent.uncheck();
  await second.next("call_note", ({ pictures }) => !pictures);
});
