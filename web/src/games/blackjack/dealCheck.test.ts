import { expect, test } from "vitest";
import { nothingShown } from "../../table/dealCheck";
import { dealCheck } from "./dealCheck";
import type { ShownHand } from "./shoe";

/** The hands of one seat that are kept for checking, after a table has shown each in turn. */
function keptOf(...shown: string[][][]) {
  const notes = nothingShown<ShownHand>();
  for (const hands of shown) {
    const seats = [{ hands: hands.map((cards) => ({ cards })) }];
    const table = {
      phase: "playing",
      round: 1,
      events: [],
      dealer: { cards: ["4D", null] },
      seats,
    };
    dealCheck.note(notes, table as never);
  }
  return notes.hands[1]?.layouts.map(({ seats }) => seats[0]);
}

test("a hand that only grew is checked as it ended", () => {
  expect(keptOf([["KD", "8C"]], [["KD", "8C", "2H"]])).toEqual([[["KD", "8C", "2H"]]]);
});

test("a hand that was split is checked as it was before, too", () => {
  const split = [
    ["KD", "8C"],
    ["QC", "5S"],
  ];
  expect(keptOf([["KD", "8C"]], split)).toEqual([[["KD", "8C"]], split]);
});
