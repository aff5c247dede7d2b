import type { Locator, Page } from "@playwright/test";
import { button, expect, type Player, test } from "../support/index.ts";
import { amountBox, betButton, enter, goAllIn, host } from "./table.ts";

const dialled = (page: Page): Locator => page.locator(".dialling");

async function start(ann: Player, bob: Player): Promise<void> {
  await enter(bob, await host(ann));
  await button(ann.page, "Start game").click();
}

test("each way to dial gives its amount, and the rival sees it live", async ({ player }) => {
  const [ann, bob] = await Promise.all([player({ path: null }), player({ path: null })]);
  await start(ann, bob);
  await amountBox(ann.page).fill("4");
  await betButton(ann.page).click();

  // Matching would make the pot 10.
  const { page } = bob;
  await expect(betButton(page)).toHaveAccessibleName("Raise +5");
  const ways: Array<[() => Promise<void>, string]> = [
    [() => button(page, "½ pot").click(), "Raise +9"],
    [() => button(page, "Pot").click(), "Raise +14"],
    [() => button(page, "All in").click(), "All in 29"],
    [() => page.getByRole("slider").press("Home"), "Raise +5"],
    [() => page.getByRole("slider").fill("20"), "Raise +20"],
    [() => amountBox(page).fill("4"), "Match 4"],
    [() => amountBox(page).fill("12"), "Raise +12"],
  ];
  for (const [dial, name] of ways) {
    await dial();
    const amount = name.replace(/\D/g, "");
    await expect(betButton(page)).toHaveAccessibleName(name);
    await expect(amountBox(page)).toHaveValue(amount);
    await expect(dialled(ann.page)).toContainText(`+${amount}?`);
  }
  await expect(page.getByRole("slider")).toHaveValue("12");
  await page.keyboard.press("Enter");
  await expect(button(ann.page, "Match 8")).toBeVisible();
  await expect(dialled(ann.page)).toBeHidden();
});

test("a reload shows the rival only what was dialled", async ({ player }) => {
  const [ann, bob] = await Promise.all([player({ path: null }), player({ path: null })]);
  await ann.page.clock.install();
  await start(ann, bob);
  await betButton(ann.page).waitFor();
  await ann.page.reload();
  await betButton(ann.page).waitFor();
  await ann.page.clock.runFor(1000);
  await amountBox(ann.page).fill("5");
  await expect(dialled(bob.page)).toContainText("+5?");
  const previews = bob.frames.filter((frame) => frame.includes('"preview"'));
  expect(previews.map((frame) => JSON.parse(frame).chips)).toEqual([5]);
  for (const { page } of [ann, bob]) {
    await page.reload();
    await expect(betButton(ann.page)).toHaveAccessibleName("Bet 5");
    await expect(dialled(bob.page)).toContainText("+5?");
  }
});

test("only the controls that apply are shown", async ({ player }) => {
  const [ann, bob] = await Promise.all([player({ path: null }), player({ path: null })]);
  const controls = ({ page }: Player) => page.locator(".dock").getByRole("button");
  await start(ann, bob);
  await expect(controls(ann)).toHaveText([
    /^Fold/,
    /^Bet 1/,
    "−1",
    "+1",
    "½ pot",
    "Pot",
    /^All in/,
  ]);
  await expect(controls(bob)).toHaveText(["Fold ahead"]);
  await goAllIn(ann.page);
  await expect(controls(bob)).toHaveText([/^Fold/, /^All in 29/]);
  await expect(controls(ann)).toHaveCount(0);
});
