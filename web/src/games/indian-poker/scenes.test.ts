import { expect, test } from "vitest";
import { scenes } from "./scenes";
import { type PokerView, type Reveal, revealOf } from "./view";

const reveal = (round: number, ending: Reveal["ending"], cards: string[], chips: number[]) =>
  ({
    kind: "round_ended",
    round,
    ending,
    cards,
    chips,
    folded: [],
    winners: [0],
    pot: 20,
  }) as Reveal;

const tableAfter = (events: object[], seen: string[]) =>
  ({ phase: "over", events, seen, seats: [{ chips: 20 }, { chips: 0 }] }) as PokerView;

test("an all-in tie and the round that settles it are shown one after the other", () => {
  const events = [
    reveal(1, "tie", ["5S", "5H"], [0, 0]),
    { kind: "round_started" },
    reveal(2, "showdown", ["9D", "2C"], [20, 0]),
  ];
  const table = tableAfter(events, ["5S", "5H", "9D", "2C"]);
  const shown = scenes(table).map(({ table }) => ({
    phase: table.phase,
    ending: revealOf(table)?.ending,
    seats: table.seats.map((seat) => `${seat.card} ${seat.chips}`),
    left: table.cards_left,
  }));
  expect(shown).toEqual([
    { phase: "playing", ending: "tie", seats: ["5S 0", "5H 0"], left: 38 },
    { phase: "playing", ending: "showdown", seats: ["9D 20", "2C 0"], left: 36 },
  ]);
});

test("a round that a leaver made void goes straight to the result", () => {
  const table = tableAfter([reveal(1, "void", ["5S", "6H"], [10, 10])], ["5S", "6H"]);
  expect(scenes(table)).toEqual([]);
});
