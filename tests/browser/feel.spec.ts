import type { Page } from "@playwright/test";
import { button, expect, PHONE, seatOf, test } from "../support/index.ts";
import { follow, socketHost } from "./evening.ts";
import { betButton, chat, duel, goAllIn } from "./table.ts";

/** Lists what the page asks of the speaker, the motor and the screen. */
async function watchDevice(page: Page): Promise<string[]> {
  const asked: string[] = [];
  await page.exposeFunction("note", (what: string) => asked.push(what));
  await page.addInitScript(`
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
      note("tone " + this.frequency.value);
      start.call(this, at);
    };
    AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.speaker = this;
      }
    };
    navigator.vibrate = (pattern) => note("buzz " + pattern);
    navigator.wakeLock.request = async () => (note("awake"), { release: () => note("may sleep") });
  `);
  return asked;
}

test("your turn is told by title, sound and buzz, and the screen stays on", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null, ...PHONE });
  const { page } = ann;
  const asked = await watchDevice(page);
  const { socket, code } = await duel(ann, await server.guest());
  const raise = async () => {
    await betButton(page).click();
    await expect(page).toHaveTitle(`Room ${code} · Facecard`);
    const { turn } = await socket.tableWhere((table) => table.to_act === 1);
    asked.length = 0;
    socket.send({ type: "bet", turn, chips: 4 });
    await expect(page).toHaveTitle("● Your turn · Facecard");
    await expect.poll(() => asked).toContain("buzz 80");
  };
  await expect.poll(() => asked).toContain("awake");
  await button(page, "+1 chip").click();
  await expect.poll(() => page.evaluate("window.speaker?.state")).toBe("running");
  await raise();
  await expect.poll(() => asked).toContain("tone 880");

  await button(page, "Menu").click();
  await page.getByLabel("Sounds").uncheck();
  await button(page, "Close").click();
  await raise();
  expect(asked).toEqual(["buzz 80"]);

  socket.send({ type: "leave" });
  await expect.poll(() => asked).toContain("may sleep");
});

test("an all-in has a sound of its own", async ({ player, server }) => {
  const ann = await player({ path: null });
  const asked = await watchDevice(ann.page);
  await duel(ann, await server.guest());
  await expect.poll(() => ann.page.evaluate("window.speaker?.state")).toBe("running");
  await goAllIn(ann.page);
  await expect.poll(() => asked).toContain("tone 311");
});

test("where a first wake lock needs a tap, it is asked for at each tap until it is held", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null, ...PHONE });
  const { page } = ann;
  await page.addInitScript(`
    let granted = false;
    held = 0;
    navigator.wakeLock.request = async () => {
      granted ||= ["touchend", "click"].includes(window.event?.type);
      if (!granted) throw new DOMException("", "NotAllowedError");
      held++;
      return { released: false, release: () => held-- };
    };
  `);
  const held = () => page.evaluate("held");
  const { room, host } = await socketHost(server);
  await follow(ann, room);
  await page.locator(".lobby-code").tap();
  await expect.poll(held, "not in the lobby").toBe(0);
  host.send({ type: "start" });
  await expect.poll(held, "after a tap in the lobby").toBe(1);

  await page.reload();
  await page.locator(".pot").waitFor();
  expect(await held()).toBe(0);
  for (const _ of ["first", "second"]) {
    await page.locator(".pot").tap();
    await expect.poll(held).toBe(1);
  }
});

test("the last seconds warn, and then the server folds", async ({ player, server }) => {
  const ann = await player({ path: null });
  const asked = await watchDevice(ann.page);
  await duel(ann, await server.guest(), { turn_seconds: 7 });
  await ann.page.locator(".clock.hurry").waitFor();
  await expect(chat(ann.page)).toContainText(`${ann.nickname} ran out of time and folds.`);
  expect(asked).toContain("tone 988");
});

test("a reaction shows on its sender's seat", async ({ player, server }) => {
  const [ann, rival] = await Promise.all([player({ path: null }), server.guest()]);
  const { socket } = await duel(ann, rival);
  await button(ann.page, "React").click();
  await button(ann.page, "Wow").click();
  expect(await socket.next("reaction")).toMatchObject({ seat: 0, reaction: "wow" });
  const shown = seatOf(ann.page, rival.nickname).getByLabel("Laugh").waitFor();
  socket.send({ type: "react", reaction: "laugh" });
  await shown;
});

test("Chromium finds the site installable", async ({ player }) => {
  const { context, page } = await player({ nickname: null });
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).data).toContain('"standalone"');
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test context is a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const size of [192, 512]) {
    const icon = await (await page.request.get(`/icon-${size}.png`)).body();
    expect(icon.readUInt32BE(16), "the PNG's width").toBe(size);
  }
});
