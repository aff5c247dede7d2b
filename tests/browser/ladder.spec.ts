import type { Page } from "@playwright/test";
import { expectLayout, SIZES } from "../layout/tour.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, seatOf, test } from "../support/index.ts";
import { amountBox, betButton, chat, duel, goAllIn, playOut, tableOf } from "./table.ts";

const face = (page: Page) => page.locator(".character");

/** The page hears nothing from the room between one value and the next. */
function setHidden(page: Page, ...values: boolean[]): Promise<void> {
  return page.evaluate((values) => {
    for (const value of values) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  }, values);
}

/** All in when Poppy does not grin. That wins most games, and quickly. */
async function readPoppy(page: Page): Promise<void> {
  if ((await face(page).getAttribute("data-mood")) !== "grin") return goAllIn(page);
  await page.locator(".bet-controls .danger").click();
}

test("a character's face shows, speaks and is read out, and the game has no code, chat or camera", async ({
  player,
}) => {
  const ann = await player();
  const { page } = ann;
  await expect(page.getByRole("radio", { name: "Poppy Bot" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Bruno Bot" })).toBeDisabled();
  await page.getByLabel("TV rules").check();
  await page.getByLabel("Hold'em").check();
  await expect(page.getByText("Folding a straight or triple costs")).toBeVisible();
  await button(page, "Play a bot").click();
  await expect(betButton(page)).toBeEnabled();

  const { challenge, room } = tableOf(ann);
  expect(room.settings.house_rules).toMatchObject({ ten_penalty: true, holdem: true });
  await expect(chat(page)).toContainText("Hold'em, sharing");
  await expect(page.getByLabel("Message")).toHaveCount(0);
  const does = challenge?.expression === "grin" ? "grins" : "keeps a straight face";
  const poppy = seatOf(page, "Poppy Bot");
  await expect(poppy.getByRole("img", { name: `Poppy Bot ${does}` })).toBeVisible();
  await expect(poppy.locator(".teeth")).toBeVisible({ visible: does === "grins" });
  await expect(
    poppy.locator("[aria-live]", { hasText: `Round 1: Poppy Bot ${does}.` }),
  ).toBeAttached();
  await expect(poppy).toContainText("I can see your card!");
  await expectLayout(page, "a duel with a character", SIZES);

  await amountBox(page).fill("20");
  await expect(poppy).toContainText("That many?");
  await expect(poppy.locator(".sweat")).toBeVisible();
  await expect(face(page)).toHaveAttribute("data-mood", String(challenge?.expression));
  await expectAccessible(page);

  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("up to 10 minutes");
  await expect(page.locator("body")).not.toContainText(room.code);
  await expect(button(page, "Video call")).toHaveCount(0);
});

test("beating a character shows its tell and opens the next, in Korean too", async ({ player }) => {
  test.slow();
  const ann = await player({ locale: "ko-KR", ...PHONE });
  const { page } = ann;
  await button(page, "봇과 대결").click();
  await playOut([page], readPoppy);
  while (!tableOf(ann).challenge?.lesson) {
    await expect(page.locator(".lesson")).toHaveCount(0);
    await button(page, "한 판 더").click();
    await betButton(page).waitFor();
    await playOut([page], readPoppy);
  }
  await expect(page.locator(".lesson")).toContainText("뽀삐봇의 버릇은 ‘씩 웃기’");
  await expect(page.locator(".lesson")).toContainText("별 1개 획득!");
  await expect(face(page)).toHaveAttribute("data-mood", "sorry");
  await expect(page.locator("body")).not.toContainText(/Poppy|뽀삐봇 님/);
  await expectLayout(page, "a win over a character", SIZES);
  await expectAccessible(page);

  await button(page, "다음 별: 방송 룰").click();
  await betButton(page).waitFor();
  expect(tableOf(ann).room.settings.house_rules.ten_penalty).toBe(true);
  await playOut([page], goAllIn);
  const stars = tableOf(ann).challenge?.lesson ? 2 : 1;

  await button(page, "다음 상대: 브루노봇").click();
  await expect(seatOf(page, "브루노봇")).toBeVisible();
  await expect(betButton(page)).toBeEnabled();
  await expect
    .poll(async () => (await ann.client.get("/api/ladder")).json[0].stars)
    .toHaveLength(stars);

  const home = await ann.context.newPage();
  await home.goto("/");
  await expect(home.getByText("봇과 하던 인디언 포커 게임이 진행 중이에요.")).toBeVisible();
  await expect(home.getByRole("radio", { name: "브루노봇" })).toBeChecked();
  await home.getByRole("radio", { name: `뽀삐봇, 별 3개 중 ${stars}개` }).check();
  await expect(home.locator(".ladder-about")).toContainText("씩 웃기");
  await expect(home.getByRole("img", { name: "남은 별" })).toHaveCount(3 - stars);
  await home.getByLabel("홀덤").check();
  await expect(home.locator(".ladder-about")).toContainText("약한 다섯 숫자");
});

for (const game of ["Indian Poker", "Blackjack"]) {
  test(`${game} alone stops its clock while the page is hidden`, async ({ player }) => {
    const ann = await player();
    const { page } = ann;
    await page.getByRole("radio", { name: game }).check();
    await button(page, "Play a bot").click();
    await expect(page.locator(".room[data-phase=playing]")).toBeVisible();
    await expect(page.locator(".room-code")).toHaveCount(0);
    const paused = () => tableOf(ann).paused;

    await setHidden(page, true);
    await expect.poll(paused).toBe(true);
    await setHidden(page, false);
    await expect.poll(paused).toBe(false);

    // A phone may freeze the page before the room has answered.
    const told = ann.frames.length;
    await setHidden(page, true, false);
    await expect.poll(() => ann.frames.slice(told).join()).toContain('"paused":true');
    await expect.poll(paused).toBe(false);

    // A phone may discard a hidden page, and load it again on return.
    await setHidden(page, true);
    await expect.poll(paused).toBe(true);
    await page.reload();
    await expect.poll(paused).toBe(false);
    await expect(chat(page)).toContainText("The game");
    await expect(chat(page)).not.toContainText("paused");
  });
}

test("a game with a friend goes on while the page is hidden", async ({ player, server }) => {
  const ann = await player({ path: null });
  const { socket } = await duel(ann, await server.guest());
  await setHidden(ann.page, true);
  await betButton(ann.page).click();
  await socket.tableWhere(({ legal }) => legal);
  expect(socket.all("table").some(({ paused }) => paused)).toBe(false);
});
