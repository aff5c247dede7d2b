import { type DealerHand, GAMES, type PlayerHand, type SettledHand } from "../../protocol";
import type { Scene } from "../../table/game";
import type { BlackjackView } from "./view";

// The server adds the same times to the next hand's clock.
const { beat: BEAT_MS, results: RESULTS_MS } = GAMES.blackjack.scene_ms;

/** The server settles a hand at once, so the dealer's turn is played out here, card by card. */
export function scenes(told: BlackjackView, previous?: BlackjackView): Scene<BlackjackView>[] {
  const settled = told.events.find((event) => event.kind === "hand_settled");
  if (!settled) return [];
  const next = { ...told, cards_left: leftAfter(settled, told, previous) };
  const dealtJustNow = next.events.some((event) => event.kind === "hand_dealt");
  const steps = settled.dealer.cards.map((_, at) => ({
    table: dealerShowing(next, settled, at + 1),
    ms: at === 0 && dealtJustNow ? 2 * BEAT_MS : BEAT_MS,
    continues: at > 0,
  }));
  return [...steps, { table: results(next, settled), ms: RESULTS_MS, continues: true }];
}

/** What was in the shoe at the hand's end. The next hand may have begun with a shuffle. */
function leftAfter(settled: SettledHand, next: BlackjackView, previous?: BlackjackView): number {
  if (!previous || !next.events.some(({ kind }) => kind === "shoe_shuffled"))
    return next.cards_left;
  const count = (hands: Array<{ cards: unknown[] } | null>): number =>
    hands.flatMap((hand) => hand?.cards ?? []).length;
  const before = count([previous.dealer, ...previous.seats.flatMap((seat) => seat.hands)]);
  return previous.cards_left - (count([settled.dealer, ...settled.hands.flat()]) - before);
}

function results(next: BlackjackView, settled: SettledHand): BlackjackView {
  // The next hand may have been opened, even in a game that then ended for want of chips.
  const movedOn = next.events.some(({ kind }) => kind === "hand_started");
  return {
    ...next,
    phase: "playing",
    round: movedOn ? next.round - 1 : next.round,
    last_round: next.last_round && !movedOn,
    to_act: null,
    legal: null,
    // The chat shows no event past a scene's, so it gives nothing away.
    events: next.events.slice(0, next.events.findIndex(({ kind }) => kind === "hand_settled") + 1),
    dealer: settled.dealer,
    seats: next.seats.map((seat, index) => ({
      ...seat,
      hands: settled.hands[index] ?? [],
      bet_due: false,
    })),
  };
}

/** The table with `faceUp` of the dealer's cards showing, and nothing paid yet. */
function dealerShowing(next: BlackjackView, settled: SettledHand, faceUp: number): BlackjackView {
  const table = results(next, settled);
  const unsettled = (hand: PlayerHand): PlayerHand =>
    hand.verdict === "bust" ? hand : { ...hand, verdict: null, profit: null };
  return {
    ...table,
    events: table.events.slice(0, -1),
    dealer: firstCards(settled, faceUp),
    cards_left: table.cards_left + settled.dealer.cards.length - Math.max(faceUp, 2),
    seats: table.seats.map((seat, index) => ({
      ...seat,
      chips: seat.chips - (settled.paid[index] ?? 0),
      hands: seat.hands.map(unsettled),
    })),
  };
}

function firstCards({ dealer, dealer_totals }: SettledHand, count: number): DealerHand {
  if (count === dealer.cards.length) return dealer;
  const cards = dealer.cards.slice(0, count);
  return {
    ...dealer,
    ...dealer_totals[count - 1],
    cards: count === 1 ? [...cards, null] : cards,
    natural: false,
  };
}
