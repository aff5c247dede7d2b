import { GAMES } from "../../protocol";
import type { Scene } from "../../table/game";
import { guessedRight } from "./ranking";
import { isReveal, isStart, type PokerView, type Reveal, type RoundView } from "./view";

// The server adds `scene_ms.reveal` to the next turn for each reveal, and none takes longer.
const { cards, scene_ms } = GAMES["indian-poker"];

const QUICK_MS = 2000;
const SUSPENSE_MS = 1100;
/** A pot is big once it holds this share of a starting stack, beyond the antes and the least bets. */
const BIG_SHARE = 1 / 4;

type Events = Array<RoundView["events"][number]>;

/**
 * The server's table is already in the next round, so each reveal is rebuilt from its event.
 * `seatThen` gives what a format adds to a seat, from the reveal and the events round it. `previous` is
 * needed by a format that shuffles again or changes the ante, and by a screen that shows live cards.
 */
export function reveals<T extends RoundView>(
  next: T,
  previous: T | undefined,
  seatThen: (
    index: number,
    reveal: Reveal,
    later: Events,
    earlier: Events,
  ) => Partial<T["seats"][number]>,
): Scene<T>[] {
  const events: Events = next.events;
  return events.flatMap((reveal, at) => {
    if (!isReveal(reveal) || reveal.ending === "void") return [];
    const [earlier, later] = [events.slice(0, at), events.slice(at + 1)];
    const shownLater = later.filter(isReveal).flatMap(cardsIn);
    const following = later.find(isStart);
    const seen = later.some(isShuffle)
      ? events.slice(0, at + 1).reduce(count, previous?.seen ?? [])
      : next.seen.filter((card) => !shownLater.includes(card));
    const table: T = {
      ...next,
      phase: "playing",
      round: reveal.round,
      last_round: next.last_round && reveal.round === next.round,
      to_act: null,
      legal: null,
      pot: reveal.pot,
      carried: 0,
      order: reveal.order,
      shared: reveal.shared,
      ranking: reveal.ranking,
      ante: (earlier.findLast(isStart) ?? previous ?? next).ante,
      ...("next" in next && {
        next: following ? { order: following.order, ante: following.ante } : null,
      }),
      seen,
      cards_left: cards - seen.length,
      events: [reveal],
      seats: next.seats.map((seat, index) => ({
        ...seat,
        chips: reveal.chips[index] ?? seat.chips,
        bet: 0,
        card: reveal.cards[index] ?? null,
        folded: reveal.folded.includes(index),
        ...seatThen(index, reveal, later, earlier),
      })),
    };
    const players = reveal.cards.filter(Boolean).length;
    const big = reveal.pot - 2 * players >= next.room.settings.chips * BIG_SHARE;
    const endsTheGame = next.phase === "over" && !later.some(isReveal);
    if (!big && !endsTheGame)
      return { table, ms: table.seats.some(guessedRight) ? scene_ms.reveal : QUICK_MS };
    // A split pot cannot be taken back out of the stacks, since the odd chips are not told.
    if (reveal.ending === "split") return { table, ms: scene_ms.reveal };
    return [
      { table: beforeTheFlip(table, reveal, earlier, previous), ms: SUSPENSE_MS, suspense: true },
      { table, ms: scene_ms.reveal - SUSPENSE_MS, continues: true },
    ];
  });
}

const isShuffle = ({ kind }: Events[number]): boolean => kind === "deck_shuffled";

const cardsIn = ({ cards, shared }: Reveal): string[] => [
  ...cards.filter((card) => card !== null),
  ...shared,
];

/** The cards seen, after one more event. */
function count(seen: string[], event: Events[number]): string[] {
  if (isShuffle(event)) return [];
  return isReveal(event) ? [...seen, ...cardsIn(event)] : seen;
}

/** A reveal's table with nothing in it that tells who won. */
function beforeTheFlip<T extends RoundView>(
  table: T,
  reveal: Reveal,
  earlier: Events,
  previous?: T,
): T {
  const sawThemLive = table.you === null && previous?.seats.some((seat) => seat.card);
  const sawTheOthers = sawThemLive || Boolean(reveal.cards[table.you ?? -1]);
  return {
    ...table,
    suspense: true,
    clock: null,
    seen: table.seen.filter((card) => !reveal.cards.includes(card)),
    events: earlier.filter((event) => event.kind !== "ten_penalty").slice(-1),
    seats: table.seats.map((seat, index) => {
      const taken = reveal.ending !== "tie" && reveal.winners.includes(index) ? reveal.pot : 0;
      return {
        ...seat,
        ...("score" in seat && { score: seat.score - taken }),
        chips: seat.chips - taken,
        card: sawTheOthers && index !== table.you ? seat.card : null,
      };
    }),
  };
}

export const scenes = (next: PokerView, previous?: PokerView): Scene<PokerView>[] =>
  reveals(next, previous, (index, reveal) => ({ knocked_out: !reveal.cards[index] }));
