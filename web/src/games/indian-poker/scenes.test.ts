import { expect, test } from "vitest";
import { GAMES } from "../../protocol";
import { HIGH } from "./ranking.testing";
import { scenes } from "./scenes";
import { type PokerView, type Reveal, revealOf } from "./view";

const reveal = (round: number, ending: Reveal["ending"], cards: string[], chips: number[]) =>
  ({
    ...HIGH,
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
  ({
    phase: "over",
    you: 0,
    room: { settings: { chips: 10 } },
    events,
    seen,
    seats: [{ chips: 20 }, { chips: 0 }],
  }) as PokerView;

const seatsOf = (table: PokerView) => table.seats.map((seat) => `${seat.card} ${seat.chips}`);

test("an all-in tie and the round that settles it are shown one after the other", () => {
  const events = [
    reveal(1, "tie", ["5S", "5H"], [0, 0]),
    { kind: "round_started" },
    reveal(2, "showdown", ["9D", "2C"], [20, 0]),
  ];
  const table = tableAfter(events, ["5S", "5H", "9D", "2C"]);
  const shown = scenes(table)
    .filter((scene) => !scene.suspense)
    .map(({ table }) => ({
      phase: table.phase,
      ending: revealOf(table)?.ending,
      seats: seatsOf(table),
      left: table.cards_left,
    }));
  expect(shown).toEqual([
    { phase: "playing", ending: "tie", seats: ["5S 0", "5H 0"], left: 38 },
    { phase: "playing", ending: "showdown", seats: ["9D 20", "2C 0"], left: 36 },
  ]);
});

test("a big pot is held before the flip, with nothing that tells who won", () => {
  const table = tableAfter([reveal(2, "showdown", ["9D", "2C"], [20, 0])], ["5S", "9D", "2C"]);
  const shown = scenes({ ...table, phase: "playing" });
  expect(shown[0]).toMatchObject({ suspense: true, table: { events: [], seen: ["5S"], pot: 20 } });
  expect(shown.map(({ table }) => seatsOf(table))).toEqual([
    ["null 0", "2C 0"],
    ["9D 20", "2C 0"],
  ]);
  expect(shown.reduce((sum, { ms }) => sum + ms, 0)).toBe(GAMES["indian-poker"].scene_ms.reveal);
});

test("a small pot is shown at once and briefly, unless it ends the game", () => {
  const table = tableAfter([{ ...reveal(2, "showdown", ["9D", "2C"], [12, 8]), pot: 4 }], []);
  expect(scenes({ ...table, phase: "playing" }).map(({ ms }) => ms)).toEqual([2000]);
  expect(scenes(table).map(({ suspense }) => suspense)).toEqual([true, undefined]);
});

test("a round that a leaver made void goes straight to the result", () => {
  const table = tableAfter([reveal(1, "void", ["5S", "6H"], [10, 10])], ["5S", "6H"]);
  expect(scenes(table)).toEqual([]);
});

test("a screen with live cards keeps them up before the flip, and one without gets none early", () => {
  const ended = tableAfter([reveal(1, "showdown", ["9D", "2C"], [20, 0])], ["9D", "2C"]);
  const watched = { ...ended, you: null };
  const beforeTheFlip = (cards: (string | null)[]) => {
    const previous = { ...watched, seats: cards.map((card) => ({ card })) } as PokerView;
    return scenes(watched, previous)[0]?.table.seats.map((seat) => seat.card);
  };
  expect(beforeTheFlip(["9D", "2C"])).toEqual(["9D", "2C"]);
  expect(beforeTheFlip([null, null])).toEqual([null, null]);
});
