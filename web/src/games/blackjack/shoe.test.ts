import { expect, test } from "vitest";
import { METHOD, shuffled } from "../../lib/shuffle";
import { nothingShown } from "../../table/dealCheck";
import { checkShoes, type Layout, SHOE, type ShownHand } from "./shoe";

const deal = { method: METHOD, commitment: "", server_seed: "07".repeat(32), player_seeds: [null] };
const [shoe, secondShoe] = [0, 1].map((n) => shuffled(deal, n, SHOE)) as [string[], string[]];

/** One seat's hands and the dealer's, written as places in `cards`. */
function layout(dealer: number[], hands: number[][], cards = shoe): Layout {
  const at = (places: number[]) => places.map((place) => cards[place] as string);
  return { dealer: at(dealer), seats: [hands.map(at)] };
}

const plainHand = (from: number, cards = shoe) =>
  layout([from + 1, from + 3], [[from, from + 2]], cards);

/** Null stands for a hand that was missed. */
function check(hands: (Layout | null)[]) {
  const notes = nothingShown<ShownHand>();
  hands.forEach((hand, at) => {
    if (hand) notes.hands[at + 1] = { layouts: [hand], ended: true };
  });
  return checkShoes(notes, deal);
}

test("either half of a split may be split again, but its cards may not change places", () => {
  expect(
    check([
      layout(
        [1, 3],
        [
          [0, 6, 8],
          [4, 7],
          [2, 5],
        ],
      ),
    ]),
  ).toEqual({ cards: 9, gaps: false });
  expect(
    check([
      layout(
        [1, 3],
        [
          [0, 4, 6],
          [2, 7],
          [5, 8],
        ],
      ),
    ]),
  ).toEqual({ cards: 9, gaps: false });
  expect(
    check([
      layout(
        [1, 3],
        [
          [0, 5],
          [2, 4],
        ],
      ),
    ]),
  ).toBeNull();
});

test("a card that the server burnt between two hands is caught", () => {
  expect(check([plainHand(0), plainHand(4)])).toEqual({ cards: 8, gaps: false });
  expect(check([plainHand(0), plainHand(5)])).toBeNull();
  expect(check([plainHand(1)])).toBeNull();
});

test("the shoe is reshuffled once under half is left, and no sooner", () => {
  const half = Array.from({ length: 26 }, (_, hand) => plainHand(4 * hand));
  expect(check([...half, plainHand(104), plainHand(0, secondShoe)])).not.toBeNull();
  expect(check([...half, plainHand(0, secondShoe)])).toBeNull();
});

test("after a missed hand the shoe may have moved on, but never back", () => {
  expect(check([plainHand(0), null, plainHand(9), plainHand(13)])).toEqual({
    cards: 12,
    gaps: true,
  });
  expect(check([plainHand(0), null, plainHand(9), plainHand(14)])).toBeNull();
  expect(check([plainHand(0), null, plainHand(2)])).toBeNull();
});

test("a shoe that runs out is refilled without the cards on the table", () => {
  const refill = shuffled(
    deal,
    1,
    SHOE.filter((card, at) => {
      const copiesBefore = SHOE.slice(0, at).filter((other) => other === card).length;
      return copiesBefore >= shoe.slice(4).filter((held) => held === card).length;
    }),
  );
  const hits = Array.from({ length: 202 }, (_, n) => 8 + n);
  const endless = layout([5, 7], [[4, 6, ...hits]], [...shoe, ...refill]);
  const next = plainHand(0, shuffled(deal, 2, SHOE));
  expect(check([plainHand(0), endless, next])).toEqual({ cards: 214, gaps: false });
});
