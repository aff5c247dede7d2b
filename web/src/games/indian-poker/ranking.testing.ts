import type { Ranked } from "../../protocol";
import { RANKS, type Reveal } from "./view";

type Terms = Pick<Reveal, "order" | "shared" | "ranking">;

const HANDS = { t: "triple", s: "straight", p: "pair" } as const;

/** From text such as "6s! 5p 10": a rank, the first letter of its hand, and `!` for the ten penalty. */
const rankingOf = (text: string): Ranked[] =>
  text.split(" ").map((word) => {
    const [, rank = "", hand, penalty] = /(10|.)([tsp])?(!)?/.exec(word) ?? [];
    return {
      rank: RANKS.indexOf(rank) + 1,
      hand: HANDS[hand as keyof typeof HANDS],
      penalty: Boolean(penalty),
    };
  });

export const HIGH: Terms = {
  order: "high",
  shared: [],
  ranking: rankingOf("10! 9 8 7 6 5 4 3 2 A"),
};
export const LOW: Terms = { order: "low", shared: [], ranking: rankingOf("A! 2 3 4 5 6 7 8 9 10") };
export const HOLDEM: Terms = {
  order: "holdem",
  shared: ["4C", "5C"],
  ranking: rankingOf("6s! 3s! 5p 4p 10 9 8 7 2 A"),
};
