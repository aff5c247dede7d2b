// Reads the order of the ranks that the server sends with each round. Nothing here knows a rule.

import type { Ranked } from "../../protocol";
import { rankOf } from "../../ui/Card";
import { RANKS, type Reveal, type RoundView } from "./view";

/** A table or a reveal. */
type Ranking = Pick<Reveal, "ranking">;

/** "A" for 1. */
export const symbolOf = (rank: number): string => RANKS[rank - 1] ?? "";

export const entryOf = (
  { ranking }: Ranking,
  card: string | null | undefined,
): Ranked | undefined => ranking.find(({ rank }) => symbolOf(rank) === rankOf(card ?? ""));

/** The strongest of these cards. */
export const bestOf = (
  { ranking }: Ranking,
  cards: Array<string | null | undefined>,
): Ranked | undefined =>
  ranking.find(({ rank }) => cards.some((card) => card && rankOf(card) === symbolOf(rank)));

/** From 0 for the weakest rank to 9 for the strongest; −1 for no card. */
export const strengthOf = ({ ranking }: Ranking, entry: Ranked | undefined): number =>
  entry ? ranking.length - 1 - ranking.indexOf(entry) : -1;

/** The ranks that beat `entry`, strongest first. */
export const ranksOver = ({ ranking }: Ranking, entry: Ranked): string[] =>
  ranking.slice(0, ranking.indexOf(entry)).map(({ rank }) => symbolOf(rank));

/** The ranks that you could hold and would beat every rival still in; null if you see no such rival. */
export function winningRanks(table: RoundView): string[] | null {
  const rivals = table.seats.filter((seat, index) => index !== table.you && !seat.folded);
  const best = bestOf(
    table,
    rivals.map(({ card }) => card),
  );
  // A screen with live cards sees them all, and holds none.
  if (!best || table.you === null) return null;
  const inView = [...table.seen, ...table.shared, ...table.seats.flatMap(({ card }) => card ?? [])];
  const isLeft = (rank: string): boolean =>
    inView.filter((card) => rankOf(card) === rank).length < 4;
  return ranksOver(table, best).filter(isLeft);
}

/** Everyone folded, and one of them had the winner beaten. */
export function isSteal(reveal: Reveal): boolean {
  const strength = (seats: number[]): number =>
    strengthOf(
      reveal,
      bestOf(
        reveal,
        seats.map((seat) => reveal.cards[seat]),
      ),
    );
  return reveal.ending === "fold" && strength(reveal.folded) > strength(reveal.winners);
}

/** Ask only at a reveal: before it, the answer would tell its guesser their card. */
export const guessedRight = (seat: RoundView["seats"][number]): boolean =>
  "guess" in seat && seat.guess !== null && symbolOf(seat.guess) === rankOf(seat.card ?? "");
