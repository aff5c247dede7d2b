import type { Page } from "@playwright/test";
import { AUDIENCES, expectAccessible } from "../support/access.ts";
import { button, expect, type Player, test } from "../support/index.ts";
import { joinAll, newGuests } from "../support/play.ts";
import { chat, host, tableOf } from "./table.ts";

const choice = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const more = (page: Page) => page.locator("summary");

/** Sends the form, and resolves to the settings of the room that it made. */
async function create(player: Player) {
  await button(player.page, "Create room").click();
  await expect(chat(player.page)).toBeVisible();
  const { settings } = tableOf(player).room;
  await button(player.page, "Leave").click();
  await button(player.page, "Create a room").click();
  return settings;
}

test("a room starts from Duel, TV rules or Party, and the form remembers", async ({ player }) => {
  const ann = await player();
  const { page } = ann;
  await expect(page.locator(".game-tile")).toHaveCount(2);
  await button(page, "Create a room").click();
  await expect(choice(page, "Duel")).toBeChecked();
  await expect(page.getByLabel("Ten penalty")).toBeHidden();
  await choice(page, "TV rules").check();
  await page.getByLabel("Chips each").fill("40");
  expect(await create(ann)).toMatchObject({
    game: "indian-poker",
    max_players: 2,
    chips: 40,
    house_rules: { ten_penalty: true },
  });

  await page.reload();
  await button(page, "Create a room").click();
  await expect(choice(page, "TV rules")).toBeChecked();
  await choice(page, "Party").check();
  await expect(page.getByLabel("Most players")).toHaveValue("8");
  await more(page).click();
  await page.getByLabel("Rounds").fill("4");
  await page.getByLabel("Allow spectators").check();
  await more(page).click();
  await button(page, "Create room").click();
  await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 5 to 50.");
  await page.getByLabel("Rounds").fill("20");
  expect(await create(ann)).toMatchObject({
    game: "indian-poker-party",
    max_players: 8,
    chips: 40,
    rounds: 20,
    house_rules: { ten_penalty: false, holdem: false, twists: true, rising_ante: true },
  });
  await expect(more(page)).toHaveText(
    "More options 20 rounds · Twists · Rising ante · Allow spectators",
  );
});

test("Hold'em is a choice, and in Party it takes the place of twists", async ({ player }) => {
  const ann = await player();
  const { page } = ann;
  const rule = (name: RegExp) => page.getByRole("dialog").getByRole("checkbox", { name });
  await button(page, "Create a room").click();
  await choice(page, "Hold'em").check();
  expect(await create(ann)).toMatchObject({ game: "indian-poker", house_rules: { holdem: true } });
  await choice(page, "Party").check();
  await more(page).click();
  await rule(/^Hold'em/).check();
  await expect(rule(/^Twists/)).not.toBeChecked();
  await button(page, "Create room").click();
  const tags = page.getByRole("list", { name: "Room settings" }).getByRole("button");
  await expect(tags).toHaveText(["Rising ante", "Hold'em"]);
});

test("a third seat turns a duel into Party, unless Classic is asked for", async ({ player }) => {
  const ann = await player();
  const { page } = ann;
  await button(page, "Create a room").click();
  await page.getByLabel("Most players").fill("5");
  await expect(choice(page, "Party")).toBeChecked();
  await expect(page.getByText("Changed to Party")).toBeVisible();
  await more(page).click();
  await page.getByLabel("Classic for three or more").check();
  await expect(page.getByRole("dialog").getByRole("radio", { checked: true })).toHaveCount(0);
  expect(await create(ann)).toMatchObject({ game: "indian-poker", max_players: 5 });
  await page.getByLabel("Most players").fill("2");
  await expect(choice(page, "Duel")).toBeChecked();
});

test("Blackjack starts with Casino moves, and unreadable memory is ignored", async ({ player }) => {
  const ann = await player();
  const { page } = ann;
  const unreadable = { blackjack: { game: "blackjack", typed: null }, "indian-poker": 7 };
  await page.evaluate(
    (text) => localStorage.setItem("facecard.v1.room-form", text),
    JSON.stringify(unreadable),
  );
  await page.reload();
  await page.getByRole("radio", { name: "Blackjack" }).check();
  await button(page, "Create a room").click();
  expect(await create(ann)).toMatchObject({
    game: "blackjack",
    hands: 10,
    house_rules: { casino_moves: true },
  });
});

test("in a room, the form offers every game that has seats for all", async ({ player, server }) => {
  const ann = await player({ path: null });
  const { page } = ann;
  const code = await host(ann, { max_players: 4, chips: 50, house_rules: { knockout: true } });
  const [socket] = await joinAll(await newGuests(server), code);
  await button(page, /settings/i).click();
  await expect(more(page)).toHaveText("More options Knockout");
  for (const name of ["Duel", "TV rules"]) await expect(choice(page, name)).toBeDisabled();
  await choice(page, "Blackjack").check();
  await page.getByLabel("Most players").fill("2");
  await page.getByLabel("Most players").press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 3 to 7.");
  await page.getByLabel("Most players").fill("3");
  await page.getByLabel("Most players").press("Enter");
  const { room } = await socket.tableWhere((table) => table.game === "blackjack");
  expect(room.settings).toMatchObject({
    max_players: 3,
    chips: 50,
    house_rules: { knockout: false, casino_moves: true },
  });
});

for (const [locale, screen] of AUDIENCES) {
  test(`the form with every option open is accessible in ${locale}`, async ({ player }) => {
    const { page } = await player({ locale, ...screen });
    await button(page, /Create a room|방 만들기/).click();
    await page.getByRole("dialog").getByRole("radio").first().press("ArrowLeft");
    await more(page).press("Enter");
    await expect(page.getByLabel(/Rounds|라운드 수/)).toBeVisible();
    await expectAccessible(page);
  });
}
