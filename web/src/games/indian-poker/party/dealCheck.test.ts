import { expect, test } from "vitest";
import { commitmentTo, METHOD, shuffled } from "../../../lib/shuffle";
import { nothingShown } from "../../../table/dealCheck";
import { DECK } from "../dealCheck";
import type { PartyView } from "../view";
import { dealCheck } from "./dealCheck";

const server_seed = "07".repeat(32);
const commitment = commitmentTo(server_seed);
const deal = { method: METHOD, commitment, server_seed, player_seeds: [null, null] };

/** "x" for each seat that is dealt in. Six rounds take 37 cards, so the seventh needs a reshuffle. */
const ROUNDS = ["xxxxxx", "xxxxxx", "xxxxxx", "x-xxxx", "xxxxxxx", "xxxxxxx", "-xxxx-x", "xx-----"];

interface Dealer {
  reshuffles?(left: number, needed: number): boolean;
  rules?: { holdem?: boolean; twists?: boolean };
  /** The rounds in which it deals two shared cards. */
  sharesIn?: number[];
  /** A round before which one card is passed over. */
  burnsBefore?: number;
}

/** What seat 0 is sent: a table for each round, and one for the end. */
function tablesOf(rounds: string[], dealer: Dealer = {}): PartyView[] {
  const {
    reshuffles = (left, needed) => left < needed,
    burnsBefore,
    rules = {},
    sharesIn = [],
  } = dealer;
  let [shuffle, drawn, events] = [0, 0, [] as object[]];
  const tables = rounds.flatMap((seating, at) => {
    const round = at + 1;
    const players = seating.replaceAll("-", "").length;
    const sharing = sharesIn.includes(round) ? 2 : 0;
    if (reshuffles(DECK.length - drawn, players + sharing)) [shuffle, drawn] = [shuffle + 1, 0];
    if (round === burnsBefore) drawn++;
    const deck = shuffled(deal, shuffle, DECK);
    const seen = deck.slice(0, drawn);
    const cards = [...seating].map((seat) => (seat === "x" ? deck[drawn++] : null));
    const shared = deck.slice(drawn, drawn + sharing);
    drawn += sharing;
    const room = { settings: { house_rules: rules } };
    const seats = cards.map((card) => ({ card, dealt_in: card !== null }));
    const hidden = seats.map((seat, index) => (index && cards[0] ? seat : { ...seat, card: null }));
    const playing = { phase: "playing", round, shuffle, seen, shared, room, seats: hidden, events };
    events = [{ kind: "round_ended", round, cards, shared }];
    const over = { ...playing, phase: "over", seen: deck.slice(0, drawn), seats, events };
    return round === rounds.length ? [playing, over] : [playing];
  });
  return structuredClone(tables) as PartyView[];
}

function check(tables: PartyView[]) {
  let notes = nothingShown();
  for (const table of tables) {
    dealCheck.note(notes, table);
    // As if the page were reloaded after every table.
    notes = JSON.parse(JSON.stringify(notes));
  }
  return notes.fault ? null : dealCheck.verify(notes, deal);
}

/** The connection was lost after `kept` tables, and came back at table `back`. */
const withGap = (tables: PartyView[], kept: number, back: number): PartyView[] => [
  ...tables.slice(0, kept),
  ...tables.slice(back).map((table, at) => (at ? table : { ...table, events: [] })),
];

test("a true game passes across a reshuffle, with sitting out and a newcomer", () => {
  const tables = tablesOf(ROUNDS);
  expect(tables.map(({ shuffle }) => shuffle).join("")).toBe("000000111");
  expect(check(tables)).toEqual({ cards: 44, gaps: false });
});

test("a deck that is dealt to its last card passes", () => {
  expect(check(tablesOf(Array(11).fill("xxxxxxxx")))).toEqual({ cards: 88, gaps: false });
});

const TWISTS: Dealer = { rules: { twists: true }, sharesIn: [3] };
const HOLDEM: Dealer = { rules: { holdem: true }, sharesIn: [1, 2, 3, 4, 5, 6, 7, 8] };

test("shared cards follow the players' own, and count towards a reshuffle", () => {
  expect(check(tablesOf(ROUNDS, TWISTS))).toEqual({ cards: 46, gaps: false });
  // Four rounds leave four cards: enough for three players, but not for their shared cards too.
  const tables = tablesOf([...Array(4).fill("xxxxxxx"), "xxx----"], HOLDEM);
  expect(tables.map(({ shuffle }) => shuffle).join("")).toBe("000011");
  expect(check(tables)).toEqual({ cards: 41, gaps: false });
});

test("any one changed card is caught, before the reshuffle and after it", () => {
  const json = JSON.stringify(tablesOf(ROUNDS, TWISTS));
  const shown = [...json.matchAll(/"(?:10|[2-9A])[SHDC]"/g)];
  expect(shown.length).toBeGreaterThan(150);
  for (const { 0: card, index } of shown) {
    const other = card === '"AS"' ? '"2S"' : '"AS"';
    const forged = json.slice(0, index) + other + json.slice(index + card.length);
    expect(check(JSON.parse(forged)), `${card} at ${index}`).toBeNull();
  }
});

test("two cards that change places after the reshuffle are caught, however often they are shown", () => {
  const [first, second] = shuffled(deal, 1, DECK).map((card) => `"${card}"`);
  const swap = (table: PartyView): PartyView =>
    JSON.parse(
      JSON.stringify(table).replace(RegExp(`${first}|${second}`, "g"), (card) =>
        String(card === first ? second : first),
      ),
    );
  const tables = tablesOf(ROUNDS);
  expect(check([...tables.slice(0, 7), ...tables.slice(7).map(swap)])).toBeNull();
});

test.each<[string, Dealer]>([
  ["reshuffles while it has cards enough", { reshuffles: (left) => left < 12 }],
  ["deals Hold'em in a round that the rules do not name", { ...TWISTS, sharesIn: [4] }],
  ["passes over a card", { burnsBefore: 3 }],
  ["passes over the top card of a new shuffle", { burnsBefore: 7 }],
])("a server that %s is caught", (_, dealer) => {
  expect(check(tablesOf(ROUNDS, dealer))).toBeNull();
});

test("a reshuffle with just enough cards left is caught", () => {
  const reshuffles = (left: number, players: number) => left <= players;
  expect(check(tablesOf(Array(6).fill("xxxxxxxx"), { reshuffles }))).toBeNull();
});

test.each([{}, TWISTS, HOLDEM])(
  "no gap raises an alarm, and one that hides a whole round is owned up to: %j",
  (dealer) => {
    const tables = tablesOf(ROUNDS, dealer);
    for (let kept = 0; kept < ROUNDS.length; kept++) {
      for (let back = kept; back < ROUNDS.length; back++) {
        expect(check(withGap(tables, kept, back))?.gaps, `${kept}-${back}`).toBe(back > kept);
      }
    }
  },
);

test("a gap does not excuse a reshuffle that the missed rounds cannot have needed", () => {
  const tables = tablesOf(ROUNDS, { reshuffles: (left) => left < 25 });
  expect(check(withGap(tables, 2, 4))).toBeNull();
});

test("between two players, missed rounds leave no doubt", () => {
  const duel = Array(22).fill("xx");
  expect(check(withGap(tablesOf(duel), 2, 21))?.gaps).toBe(false);
  expect(check(withGap(tablesOf(duel, { burnsBefore: 4 }), 2, 6))).toBeNull();
});
