import { GAMES } from "../../protocol";
import { rankOf } from "../../ui/Card";
import { entryOf, ranksOver } from "./ranking";
import { RANKS, type RoundView } from "./view";

const { cards } = GAMES["indian-poker"];

type Counted = Pick<RoundView, "seen" | "shared" | "ranking">;

/** Of the cards that yours could be, how many are there and how many beat the rival's? */
export function countOuts(rival: string, table: Counted): { unseen: number; higher: number } {
  const entry = entryOf(table, rival);
  const better = entry ? ranksOver(table, entry) : [];
  const seen = [...table.seen, ...table.shared];
  const gone = seen.filter((card) => better.includes(rankOf(card))).length;
  return { unseen: cards - 1 - seen.length, higher: better.length * (cards / RANKS.length) - gone };
}
