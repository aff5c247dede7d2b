import {
  button,
  expect,
  type Player,
  type Socket,
  seatOf,
  type TableFrame,
  test,
} from "../support/index.ts";
import {
  amountBox,
  betButton,
  betLeast,
  chat,
  expectDealMark,
  goAllIn,
  host,
  skipReveal,
  standings,
  tableOf,
} from "./table.ts";

type Move = number | "fold";

async function start(you: Player, rivals: Socket[]): Promise<void> {
  await expect.poll(() => tableOf(you).next_deal?.your_seed).toBeTruthy();
  await button(you.page, "Start game").click();
  await Promise.all(rivals.map((rival) => rival.tableWhere(({ phase }) => phase === "playing")));
}

/** Plays one turn for whoever has it. The page has seat 0, and the rivals follow. */
async function playTurn(
  you: Player,
  rivals: Socket[],
  choose: (own: TableFrame, legal: { min: number; max: number }) => Move,
): Promise<void> {
  const { turn, to_act } = (rivals[0] as Socket).table;
  const rival = rivals[Number(to_act) - 1];
  await expect.poll(() => tableOf(you).turn).toBe(turn);
  const own = rival?.table ?? tableOf(you);
  const move = choose(own, own.legal as { min: number; max: number });
  if (rival) {
    rival.send(move === "fold" ? { type: "fold", turn } : { type: "bet", turn, chips: move });
  } else {
    await expect(async () => {
      await skipReveal(you.page);
      await expect(betButton(you.page)).toBeEnabled({ timeout: 100 });
    }).toPass({ intervals: [50] });
    if (move === "fold") await button(you.page, "Fold").click();
    else if (move === own.legal?.min) await betLeast(you.page);
    else if (move === own.legal?.max) await goAllIn(you.page);
    else
      await amountBox(you.page)
        .fill(String(move))
        .then(() => betButton(you.page).click());
  }
  await Promise.all(rivals.map((one) => one.tableWhere((table) => table.turn > turn)));
}

/** Between them, two rivals see every card. */
function seatsWithTens(rivals: Socket[]): number[] {
  return rivals.flatMap(({ table }) =>
    table.seats.flatMap((seat, at) => ("card" in seat && seat.card?.startsWith("10") ? [at] : [])),
  );
}

test("folding a 10 costs a short stack its place in the game", async ({ player, server }) => {
  const you = await player({ path: null });
  const house_rules = { ten_penalty: true, knockout: true };
  const code = await host(you, { max_players: 3, chips: 10, house_rules });
  const first = await (await server.guest()).join(code);
  const rivals = [first, await (await server.guest()).join(code)];
  await start(you, rivals);

  // Three players are dealt 39 of the 40 cards, so a 10 must come. Until then the seats take
  // the antes in turn, which keeps each stack from 8 to 12.
  while (seatsWithTens(rivals).length === 0) {
    await playTurn(you, rivals, (own, { min }) => (own.you === own.round % 3 ? min : "fold"));
  }

  // The holder bets and is raised, and so folds with less than the penalty.
  const [holder, ...others] = new Set(seatsWithTens(rivals));
  const winner = others[0] ?? (Number(holder) + 1) % 3;
  const { round, seats } = first.table;
  const name = String(seats[Number(holder)]?.nickname);
  while (first.table.round === round && first.table.phase === "playing") {
    await playTurn(you, rivals, (own, { min }) => {
      const lured = own.you === holder && own.seats[Number(holder)]?.bet === 0;
      return lured || own.you === winner ? min + 1 : "fold";
    });
  }
  await expect(chat(you.page)).toContainText(`${name} pays the ten penalty`);
  await expect(chat(you.page)).toContainText(`${name} is knocked out.`);
  // Three 10s at once, or the deck's last cards, end the game here.
  if (first.table.phase === "playing") await expect(seatOf(you.page, name)).toContainText("Out");

  while (first.table.phase === "playing") await playTurn(you, rivals, (_, { max }) => max);
  await expect(async () => {
    await skipReveal(you.page);
    const row = standings(you.page).getByRole("listitem").filter({ hasText: name });
    await expect(row.locator(".chips")).toHaveText("0", { timeout: 100 });
  }).toPass({ intervals: [50] });
  await expect(seatOf(you.page, name)).toContainText(`Out in round ${round}`);
  await expectDealMark(you.page, "Deal verified");
});

test("a bot plays on for a leaver", async ({ player, server }) => {
  const you = await player({ path: null });
  const code = await host(you, { house_rules: { bot_takes_over: true } });
  const leaver = await server.guest();
  const socket = await leaver.join(code);
  const { commitment } = (await socket.tableWhere((table) => table.next_deal)).next_deal ?? {};
  socket.send({ type: "seed", commitment, seed: "bb".repeat(32) });
  await socket.tableWhere((table) => table.next_deal?.your_seed);
  await start(you, [socket]);

  socket.send({ type: "leave" });
  await expect(chat(you.page)).toContainText(`A bot now plays for ${leaver.nickname}.`);
  await betButton(you.page).click();
  await expect(chat(you.page)).toContainText(
    new RegExp(`${leaver.nickname} (matches|raises|folds|is all in)`),
  );

  await button(you.page, "Leave").click();
  await button(you.page, "Leave the game").click();
  await expectDealMark(you.page, "Deal verified");
});
