import type { Ranked } from "../../protocol";
import { t } from "./momentTexts";
import { bestOf, isSteal, strengthOf, symbolOf } from "./ranking";
import type { Reveal } from "./view";

/** One of the five weakest ranks that drives out a better one was a bluff, even if its wearer could not know. */
const STRONGEST_BLUFF = 4;

/** In Hold'em a card goes by the hand that it makes. */
const nameOf = (entry: Ranked | undefined): string =>
  entry?.hand ? t.hands[entry.hand] : symbolOf(entry?.rank ?? 0);

/** A few words that name what happened in a round, as seat `you` would tell it. */
export function momentOf(reveal: Reveal, you: number | null): string {
  const { ending, cards, folded, winners } = reveal;
  const best = (seats: number[]): Ranked | undefined =>
    bestOf(
      reveal,
      seats.map((seat) => cards[seat]),
    );
  if (ending === "void") return "";
  const won = best(winners);
  const over = (entry: Ranked | undefined): number =>
    strengthOf(reveal, entry) - strengthOf(reveal, won);
  const bestFolded = best(folded);
  const yourFold = best(folded.filter((seat) => seat === you));

  if (yourFold?.penalty) return t.youFolded(nameOf(yourFold));
  if (isSteal(reveal) && strengthOf(reveal, won) <= STRONGEST_BLUFF) return t.bluffed(nameOf(won));
  if (over(yourFold) > 0) return t.youFolded(nameOf(yourFold));
  if (over(bestFolded) > 0) return t.wasFolded(nameOf(bestFolded));
  if (ending === "fold")
    return !yourFold || yourFold === won ? t.noCall(nameOf(won)) : t.goodFold(nameOf(yourFold));
  if (winners.length > 1) return t.level(nameOf(won));
  const beaten = best(
    [...cards.keys()].filter((at) => !winners.includes(at) && !folded.includes(at)),
  );
  if (won?.hand && won.hand === beaten?.hand) return t.higher(nameOf(won));
  return (over(beaten) === -1 && !won?.hand ? t.edges : t.beats)(nameOf(won), nameOf(beaten));
}
