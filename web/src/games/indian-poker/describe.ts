import { joined, type Phrase, say, type Words } from "../../i18n/names";
import type { PokerEvent, Table } from "../../protocol";
import { type NameOf, namesOf } from "../../table/names";
import { rankOf } from "../../ui/Card";
import { entryOf, winningRanks } from "./ranking";
import { t } from "./texts";
import type { Reveal, RoundView } from "./view";

export function describe(event: PokerEvent, nameOf: NameOf): Words | null {
  switch (event.kind) {
    case "round_started": {
      const started = t.roundStarted(event.round, nameOf(event.opener), event.carried);
      const terms = unusualTerms(event);
      return terms ? say`${started} ${terms}` : started;
    }
    case "bet":
      return t.bets[event.all_in ? "all_in" : event.how](nameOf(event.seat), event.chips);
    case "folded":
      return (event.timed_out ? t.timedOut : t.folds)(nameOf(event.seat));
    case "ten_penalty":
      return t.tenPenalty(nameOf(event.seat), event.chips);
    case "round_ended":
      return say`${outcome(event, nameOf)} (${shownCards(event.cards, nameOf)})`;
    case "knocked_out":
      return t.knockedOut(nameOf(event.seat));
  }
}

/** A bet on a button. As in the chat and on the dial, its amount is the chips that it adds. */
export function betLabel({ seats, you }: Table, chips: number): string {
  const own = seats[you ?? -1];
  const highest = Math.max(...seats.map((seat) => seat.bet));
  if (chips === own?.chips) return `${t.allIn} ${chips}`;
  if (highest === 0) return `${t.bet} ${chips}`;
  return (own?.bet ?? 0) + chips > highest ? `${t.raise} +${chips}` : `${t.match} ${chips}`;
}

export function outcome({ ending, winners, pot }: Reveal, nameOf: NameOf): Words {
  if (ending === "void") return t.void;
  if (ending === "tie") return t.tie(pot);
  if (ending === "split") return t.split(winners.map(nameOf), pot);
  return t.takes(nameOf(winners[0] ?? -1), pot);
}

/** For one line of the strip, where several names would push the amount off its end. */
export function shortOutcome(reveal: Reveal, nameOf: NameOf): Words {
  return reveal.ending === "split" ? t.potSplit(reveal.pot) : outcome(reveal, nameOf);
}

function shownCards(cards: Array<string | null>, nameOf: NameOf): Phrase {
  const shown = cards.flatMap((card, seat) => (card ? say`${nameOf(seat)}: ${rankOf(card)}` : []));
  return joined(shown, ", ");
}

/** What a card makes with the shared ones. */
export function handName(table: RoundView, card: string | null): string | null {
  const hand = entryOf(table, card)?.hand;
  return hand ? t.hands[hand] : null;
}

/** Empty for a round in which the highest card wins, at the usual ante. */
function unusualTerms({
  order,
  shared,
  ante,
}: Pick<RoundView, "order" | "shared" | "ante">): string {
  const orders = { high: "", low: t.lowWins, holdem: t.sharing(shared.map(rankOf)) };
  return `${orders[order]} ${ante > 1 ? t.anteIs(ante) : ""}`.trim();
}

export function summary(table: RoundView): Words {
  const { seats, pot, legal, you } = table;
  const stack = seats[you ?? -1]?.chips ?? 0;
  const [min, max] = [legal?.min ?? 0, legal?.max ?? 0];
  // The rivals' cards are on their own phones.
  if (table.room.in_person)
    return `${unusualTerms(table)} ${t.stakes(pot, stack, min, max)}`.trim();
  const rivals = seats.map((seat) => (seat.folded ? null : seat.card));
  const cards = shownCards(rivals, namesOf(seats));
  const choice = say`${t.youSee(cards)} ${t.stakes(pot, stack, min, max)}`;
  if (table.order === "high") return choice;
  const ranks = winningRanks(table) ?? [];
  return say`${unusualTerms(table)} ${ranks.length > 0 ? t.winWith(ranks) : t.noWinningRank}. ${choice}`;
}
