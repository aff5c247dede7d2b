// The faces, and what people say beside them.

import { settle } from "../layout/measure.ts";
import { button, expect, PHONE, seatOf, test } from "../support/index.ts";
import { friend, hostFriends, PARTY } from "./evening.ts";
import { betButton, chat, duel, nameOf, stopTime } from "./table.ts";

test("a tap enlarges a face, and another puts it back", async ({ player, server }) => {
  const ann = await player({ ...PHONE, path: null });
  const room = await hostFriends(ann, PARTY);
  const { nickname } = await friend(server, room);
  for (let more = 0; more < 3; more++) await friend(server, room);
  await button(ann.page, "Start game").tap();
  await expect(betButton(ann.page)).toBeEnabled();
  const face = seatOf(ann.page, nickname);
  const area = () => face.evaluate((it: HTMLElement) => it.offsetWidth * it.offsetHeight);
  const usual = await area();

  await face.tap();
  await expect(button(face, "Enlarge")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(area).toBeGreaterThan(1.5 * usual);
  await face.tap();
  await expect.poll(area).toBe(usual);
});

test("a line shows by its speaker's face for a moment, unless they are blocked", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const room = await hostFriends(ann, PARTY);
  const [pal, pest] = [await friend(server, room), await friend(server, room)];
  await button(page, "Start game").click();
  await stopTime(page);
  const spoken = page.locator(".seat-speech");

  pest.send({ type: "chat", text: "<b>boo</b>" });
  await expect(seatOf(page, pest.nickname).locator(spoken)).toHaveText("<b>boo</b>");
  await nameOf(page, pest.nickname).click();
  await page.getByRole("checkbox", { name: /^Block/ }).check();
  await expect(spoken).toHaveCount(0);
  await page.keyboard.press("Escape");

  pest.send({ type: "chat", text: "boo again" });
  await pal.next("chat", ({ text }) => text === "boo again");
  pal.send({ type: "chat", text: "nice card" });
  await expect(seatOf(page, pal.nickname).locator(spoken)).toHaveText("nice card");
  await expect(spoken).toHaveCount(1);
  await expect(page.locator("body")).not.toContainText("boo again");
  await page.clock.runFor(5000);
  await expect(spoken).toHaveCount(0);
  await expect(chat(page)).toContainText("nice card");
});

test("a long chat follows its end as a phone turns, and can show talk alone", async ({
  player,
  server,
}) => {
  const ann = await player({ ...PHONE, path: null });
  const { page } = ann;
  const { socket } = await duel(ann, await server.guest());
  const said: string[] = [];
  const say = async (text: string): Promise<void> => {
    said.push(text);
    socket.send({ type: "chat", text });
    await expect(chat(page)).toContainText(text);
  };
  const belowTheFold = () =>
    chat(page).evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  await button(page, "Show more of the chat").tap();
  for (const n of [1, 2, 3]) await say(`${"on and on ".repeat(28)}${n}`);
  expect(await chat(page).evaluate((log) => log.scrollTop)).toBeGreaterThan(0);

  for (const [width, height] of [
    [740, 360],
    [360, 740],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.evaluate(settle);
    expect(await belowTheFold()).toBeLessThan(2);
    await say(`${"turned ".repeat(20)}${width}`);
    expect(await belowTheFold()).toBeLessThan(2);
  }

  const lines = chat(page).locator(".line");
  await button(page, "Hide game lines").tap();
  await expect(lines).toHaveText(said.map((text) => new RegExp(`${text}$`)));
  await button(page, "Hide game lines").tap();
  await expect(chat(page)).toContainText("Round 1.");
});

test("faces look at whoever is to act, and those in a showdown grow", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const room = await hostFriends(ann, { max_players: 3 });
  const [left, right] = [await friend(server, room), await friend(server, room)];
  await button(page, "Start game").click();
  await betButton(page).click();
  const gaze = () =>
    seatOf(page, right.nickname)
      .locator(".face")
      .evaluate((it) => Number(getComputedStyle(it).getPropertyValue("--gaze-x")));
  await expect.poll(gaze).toBe(-1);
  await stopTime(page);

  left.send({ type: "fold", turn: (await left.tableWhere(({ legal }) => legal !== null)).turn });
  const { turn } = await right.tableWhere(({ legal }) => legal !== null);
  right.send({ type: "bet", turn, chips: 1 });
  await expect(page.locator(".continue")).toBeVisible();
  const width = ({ nickname }: typeof left) =>
    seatOf(page, nickname).evaluate((it: HTMLElement) => it.offsetWidth);
  await expect.poll(async () => (await width(right)) / (await width(left))).toBeGreaterThan(1.2);
});
