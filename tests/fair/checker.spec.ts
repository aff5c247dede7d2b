import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { Witness } from "../../web/src/features/fair/witness.testing.ts";
import { expect, type TableFrame, test } from "../support/index.ts";
import { startGame } from "../support/play.ts";
import { download, playWholeGame, seatWitnesses } from "./games.ts";

const GAMES = {
  "heads-up Indian Poker": [2, { game: "indian-poker" }],
  "Indian Poker with knockouts": [
    4,
    { game: "indian-poker", chips: 10, house_rules: { knockout: true } },
  ],
  "Party across two reshuffles": [7, { game: "indian-poker-party", rounds: 11, chips: 10 }],
  "Hold'em with knockouts": [
    4,
    { game: "indian-poker", chips: 10, house_rules: { holdem: true, knockout: true } },
  ],
  "Party with twists": [
    8,
    { game: "indian-poker-party", rounds: 10, house_rules: { twists: true, rising_ante: true } },
  ],
  "Blackjack with splits": [
    7,
    { game: "blackjack", hands: 10, house_rules: { casino_moves: true } },
  ],
} as const;

const CARD = /"(?:10|[2-9AJQK])[SHDC]"/g;

/** What a new checker makes of these tables; null stands for a lost connection. */
function findingOf(tables: (TableFrame | null)[]): string {
  const witness = new Witness(() => {});
  for (const table of tables) table ? witness.see(table) : witness.disconnected();
  const verdict = witness.alarm.value ?? witness.verdict.value;
  return verdict?.kind === "failed" ? verdict.fault : verdict ? "sound" : "none";
}

function run(command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8" });
  return `${status}: ${stdout}${stderr}`;
}

for (const [name, [players, settings]] of Object.entries(GAMES)) {
  test(`${name}: three checkers pass the true game and catch a changed card`, async ({
    server,
  }) => {
    test.slow();
    const { clients, sockets, witnesses } = await playWholeGame(server, players, settings);
    const text = await download(clients[0], sockets[0].table);
    const record = JSON.parse(text);
    const end = sockets[0].table;
    const drawn = end.game === "indian-poker" ? end.seen.length : record.deck.length;
    for (const witness of witnesses) {
      expect(witness.verdict.value).toMatchObject({ kind: "verified", cards: drawn, gaps: false });
      expect(witness.alarm.value).toBeNull();
    }

    const tables = sockets[0].all("table");
    const withCards = tables.filter((table) => JSON.stringify(table).match(CARD));
    for (let n = 0; n < 40; n++) {
      const target = withCards[Math.round((n * (withCards.length - 1)) / 39)];
      const json = JSON.stringify(target);
      const cards = [...json.matchAll(CARD)];
      const { 0: card, index } = cards[(n * 7) % cards.length] as RegExpExecArray;
      const other = record.deck.find((one: string) => !json.includes(`"${one}"`)) ?? "KS";
      const forged = `${json.slice(0, index)}"${other}"${json.slice(index + card.length)}`;
      const shown = tables.map((table) => (table === target ? JSON.parse(forged) : table));
      expect(findingOf(shown), `${card} became ${other} in ${forged}`).toBe("cards");
    }

    for (let n = 0; n < 40; n++) {
      const from = (n * 13) % tables.length;
      const back = Math.min(tables.length - 1, from + 1 + ((n * n) % 70));
      const returning = [{ ...tables[back], events: [] } as TableFrame, ...tables.slice(back + 1)];
      expect(findingOf([...tables.slice(0, from), null, ...returning]), `${from}-${back}`).toBe(
        "sound",
      );
    }

    const file = test.info().outputPath("game.json");
    const checker = test.info().outputPath("check.mjs");
    const manual = readFileSync(join(ROOT, "docs/fair-deal.md"), "utf8");
    writeFileSync(checker, /```js\n(.*?)```/s.exec(manual)?.[1] ?? "");
    const verify = (): string => run("cargo", "run", "-q", "-p", "facecard", "--", "verify", file);
    writeFileSync(file, text);
    expect(run(process.execPath, checker, file)).toBe("0: The cards follow from the seeds.\n");
    expect(verify()).toMatch(/^0: Deal verified/);
    const last = record.deck.length - 1;
    record.deck[last] = record.deck[last] === "AS" ? "2S" : "AS";
    writeFileSync(file, JSON.stringify(record));
    expect(run(process.execPath, checker, file)).toMatch(/^1: .*wrong card/s);
    expect(verify()).toMatch(`1: facecard: card ${last + 1} of the deck`);
  });
}

test("a leaver's game is revealed, and each broken promise is named", async ({ server }) => {
  const { sockets, witnesses } = await seatWitnesses(server, 2, { game: "indian-poker" });
  await startGame(sockets);
  sockets[1].send({ type: "leave" });
  await Promise.all(sockets.map((socket) => socket.tableWhere((table) => table.result)));
  expect(witnesses.map((witness) => witness.verdict.value?.kind)).toEqual(["verified", "verified"]);

  const tables = sockets[0].all("table");
  const [end, other] = [sockets[0].table, "ab".repeat(32)];
  const seed = end.result?.deal.server_seed ?? "";
  const before = tables.filter((table) => table.phase !== "over");
  expect(JSON.stringify(before)).not.toContain(seed);

  const withDeal = (changes: object) => [
    ...before,
    { ...end, result: { ...end.result, deal: { ...end.result?.deal, ...changes } } } as TableFrame,
  ];
  const inPlay = (change: (table: TableFrame) => object) =>
    tables.map((table) => (table.phase === "playing" ? { ...table, ...change(table) } : table));
  const asBots = (table: TableFrame) => ({
    seats: table.seats.map((s) => ({ ...s, player: null })),
  });
  expect(findingOf(tables)).toBe("sound");
  expect(findingOf(withDeal({ server_seed: other }))).toBe("commitment");
  expect(findingOf(withDeal({ server_seed: "xyz" }))).toBe("method");
  expect(findingOf(withDeal({ method: "facecard-deal-0" }))).toBe("method");
  expect(findingOf(withDeal({ player_seeds: [null, null, other] }))).toBe("seats");
  expect(findingOf(inPlay(asBots))).toBe("seats");
  expect(findingOf(inPlay(() => ({ commitment: other })))).toBe("swapped");
  expect(findingOf([...before, { ...end, result: null }])).toBe("swapped");
  const reoffered = {
    ...tables[0],
    next_deal: { commitment: other, your_seed: null },
  } as TableFrame;
  expect(findingOf([reoffered, ...tables])).toBe("swapped");
});
