import { button, expect, seatOf, test } from "../support/index.ts";
import { betButton, host, skipReveal, tableOf } from "./table.ts";

test("the guide talks a new player through a game against the easy bot", async ({ player }) => {
  const ann = await player();
  const { page } = ann;
  await button(page, "Learn Indian Poker in a minute").click();
  const guide = page.getByRole("region", { name: "Guide" });
  await expect(guide).toContainText("1/3 High card wins, and the ace is lowest.");
  await expect(guide).toContainText("The bot's card is");
  const { bot, card } = tableOf(ann).seats[1] as { bot: string; card: string };
  expect(bot).toBe("easy");
  await expect(page.locator(".room-code")).toHaveCount(0);
  await expect(guide).toContainText(`is ${card.slice(0, -1)}; yours is hidden`);

  await Promise.all([guide.getByText("A fold costs").waitFor(), button(page, "Fold").click()]);
  await expect
    .poll(
      async () => {
        await skipReveal(page);
        if (await betButton(page).isVisible()) await page.keyboard.press("f");
        return guide.innerText();
      },
      { timeout: 60_000, intervals: [100] },
    )
    .toContain("That is the whole game.");
  await button(page, "Got it").click();
  await expect(guide).toBeHidden();
});

test("the rules are in both languages, with the points that are ours marked", async ({
  player,
}) => {
  const { page } = await player({ nickname: null });
  await page.getByRole("link", { name: "Rules" }).click();
  const ours = page.getByRole("listitem").filter({ has: page.locator("mark") });
  await expect(ours).toHaveText([
    /same player opens again/,
    /no side pots/,
    /time runs out/,
    /Everyone is dealt in/,
    /Odd chips/,
    /leaver comes last/,
    /no winner/,
  ]);

  await button(page, "한국어").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(ours).toHaveText(Array(7).fill(/요\. 자체 규칙$/));
  await page.getByRole("radio", { name: "블랙잭" }).check();
  await expect(page.getByText("소프트 17")).toBeVisible();
});

test("the rules open from a room's menu, and Escape leads back the same way", async ({
  player,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  await host(ann);
  await button(page, "Menu").click();
  await button(page, "Rules").click();
  await expect(page.getByRole("heading", { name: "A round" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Rules")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
});

test("the guided game in Korean names its bot in Korean", async ({ player }) => {
  const { page } = await player({ locale: "ko-KR" });
  await page.locator(".other-ways button").click();
  await expect(seatOf(page, "봇 1")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("봇 1");
  await expect(page.locator("body")).not.toContainText("Bot");
});
