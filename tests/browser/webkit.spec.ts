import { expect, type TableFrame } from "../support/index.ts";
import { test } from "../support/webkit.ts";

const SCREEN = {
  start: "Start game",
  fold: "Fold",
  match: /^(Match|All in) \d+$/,
  bet: ".bet-controls [type=submit]",
  skipReveal: ".continue",
  standings: ".standings",
  verified: "Deal verified",
};

const textOf = (selector: string) => document.querySelector(selector)?.textContent;

function cardsOf(nicknames: string[]) {
  const seats = [...document.querySelectorAll("[role=group]")];
  return nicknames.map((name) => {
    const seat = seats.find((it) => it.ariaLabel?.includes(name));
    return seat?.querySelector(".card")?.ariaLabel;
  });
}

test("a whole game of Indian Poker in WebKit, at a phone's size", async ({ webkit, server }) => {
  const code = await webkit.client.createRoom({ chips: 10, turn_seconds: 120 });
  await webkit.setViewportSize({ width: 390, height: 844 });
  await webkit.goto(`/r/${code}`);
  await webkit.waitFor(() => document.querySelector("[role=log]") !== null);
  const guest = await server.guest();
  const rival = await guest.join(code);
  await webkit.press(SCREEN.start);
  await expect
    .poll(() => webkit.evaluate(cardsOf, [webkit.nickname, guest.nickname]))
    .toEqual(["Hidden card", expect.stringMatching(/ of /)]);

  // WebKit folds once. After that it bets the least or matches, and the rival bets the most.
  let table: TableFrame = await rival.tableWhere(({ phase }) => phase === "playing");
  for (let folded = false; table.phase !== "over"; ) {
    const { turn, legal } = table;
    await webkit.evaluate(
      (selector) => document.querySelector<HTMLElement>(selector)?.click(),
      SCREEN.skipReveal,
    );
    if (legal) rival.send({ type: "bet", turn, chips: legal.max });
    else if (!folded) await webkit.press(SCREEN.fold);
    else if (table.seats.some(({ bet }) => bet)) await webkit.press(SCREEN.match);
    else await webkit.click(SCREEN.bet);
    folded ||= !legal;
    table = await rival.tableWhere((now) => now.turn > turn || now.phase === "over");
  }

  const standings = await webkit.waitFor(textOf, SCREEN.standings);
  const names = table.result?.standings.map(({ seat }) => table.seats[seat]?.nickname);
  expect(names).toHaveLength(2);
  expect(standings).toMatch(new RegExp(`${names?.join(".*")}`));
  await webkit.press("More");
  await webkit.waitFor((text) => document.body.textContent.includes(text), SCREEN.verified);
});
