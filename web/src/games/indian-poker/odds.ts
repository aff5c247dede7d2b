import { GAMES } from "../../protocol";
import { rankOf } from "../../ui/Card";
import { RANKS } from "./view";

const { cards } = GAMES["indian-poker"];

const worth = (card: string): number => RANKS.indexOf(rankOf(card)) + 1;

/** Of the cards that yours could be, how many are there and how many beat the rival's? */
export function countOuts(rival: string, seen: string[]): { unseen: number; higher: number } {
  const higher = (RANKS.length - worth(rival)) * (cards / RANKS.length);
  const higherSeen = seen.filter((card) => worth(card) > worth(rival)).length;
  return { unseen: cards - 1 - seen.length, higher: higher - higherSeen };
}
