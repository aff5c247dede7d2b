import type { Locator, Page } from "@playwright/test";
import { expectLayout, playAlong, playToResult, playUntil, SIZES } from "../layout/tour.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, type Player, type Server, seatOf, test } from "../support/index.ts";
import { finishGame, gameUnderWay, joinAll, newGuests } from "../support/play.ts";
import { enter, host, tableOf } from "./table.ts";

/** As long as one can be, and with markup that must stay text. */
const FORFEIT = "<b>Sing</b> the chorus of a song that the winner picks, standing on one leg only";

/** A seat, with what the podium puts on it. */
const finisher = (page: Page, nickname: string): Locator =>
  page.locator(".finisher", { has: seatOf(page, nickname) });

async function playParty(you: Player, server: Server): Promise<void> {
  const settings = { game: "indian-poker-party", max_players: 6, rounds: 5, forfeit: FORFEIT };
  const rivals = await joinAll(await newGuests(server, 5), await host(you, settings));
  for (const rival of rivals) playAlong(rival, () => true);
  await button(you.page, "Start game").click();
  await rivals[0].tableWhere(({ phase }) => phase === "playing");
  await playUntil(you, playToResult);
}

test("a Party ends on a podium, with its forfeit, its awards and its picture", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null });
  const { page } = ann;
  await playParty(ann, server);
  const { result, seats } = tableOf(ann);
  const { id, winners = [], standings = [], awards = [] } = result ?? {};
  const nameAt = (seat: number): string => seats[seat]?.nickname ?? "";

  for (const { seat, place } of standings) {
    const crown = finisher(page, nameAt(seat)).getByRole("img", { name: "Winner" });
    await expect(crown).toHaveCount(winners.includes(seat) ? 1 : 0);
    const tag = finisher(page, nameAt(seat)).getByText("Forfeit");
    await expect(tag).toHaveCount(place === standings.at(-1)?.place ? 1 : 0);
  }
  await expect(page.locator(".forfeit-owed")).toContainText(FORFEIT);
  await expect(page.locator(".room .card")).toHaveCount(0);
  await expect(page.locator(".room .button.primary")).toHaveText(["Rematch"]);
  await expect(button(page, "Change settings")).toBeHidden();
  await expectAccessible(page);
  await expectLayout(page, "a podium of six", SIZES);

  const [{ seat, round } = { seat: -1, round: 0 }] = awards;
  const links = page.getByRole("list", { name: "Awards" }).getByRole("link");
  await expect(links).toHaveCount(awards.length);
  await expect(links.first()).toContainText(`${nameAt(seat)} Round ${round}`);
  const [replay] = await Promise.all([ann.context.waitForEvent("page"), links.first().click()]);
  await expect(replay).toHaveURL(`/games/${id}?round=${round}&seat=${seat}`);

  await button(page, "Share").click();
  const picture = page.getByRole("dialog").getByRole("img", { name: "Final result" });
  await expect(picture).toHaveAccessibleName(new RegExp(`: ${nameAt(seat)}\\. .*${FORFEIT}$`));
});

test("a spectator sees the podium, and someone who sits down after it has no place", async ({
  player,
  server,
}) => {
  const settings = { max_players: 3, chips: 10, spectators: true };
  const { code, sockets } = await gameUnderWay(await newGuests(server), settings);
  const cy = await player({ path: null });
  const { page } = cy;
  await finishGame(sockets);
  await page.goto(`/r/${code}?watch=1`);
  await expect(page.locator(".podium").getByRole("group")).toHaveCount(2);
  await expect(page.locator(".forfeit-owed")).toHaveCount(0);

  await enter(cy, code);
  const own = seatOf(page, cy.nickname);
  await expect(own).toContainText("New");
  await expect(own.locator(".seat-place, .seat-stack")).toHaveCount(0);
});
