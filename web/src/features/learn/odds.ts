import { rankOf } from "../../ui/Card";

const worth = (card: string): number => Number(rankOf(card)) || 1;

/** Of the cards that yours could be, how many are there and how many beat the rival's? */
export function countOuts(rival: string, seen: string[]): { unseen: number; higher: number } {
  const higherSeen = seen.filter((card) => worth(card) > worth(rival)).length;
  return { unseen: 39 - seen.length, higher: (10 - worth(rival)) * 4 - higherSeen };
}
