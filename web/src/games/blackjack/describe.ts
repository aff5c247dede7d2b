import { joined, type Named, type Phrase, say, type Words } from "../../i18n/names";
import { signed } from "../../lib/numbers";
import type { BlackjackEvent, DealerHand, SettledHand } from "../../protocol";
import type { NameOf } from "../../table/names";
import { cardName, rankOf } from "../../ui/Card";
import { t } from "./texts";
import { type BlackjackView, profitOf } from "./view";

export function describe(event: BlackjackEvent, nameOf: NameOf): Words | null {
  switch (event.kind) {
    case "hand_started":
      return t.handStarted(event.round);
    case "bet_placed":
      return t.bets(nameOf(event.seat), event.chips);
    case "sat_out":
      return t.satOut(nameOf(event.seat));
    case "dealer_checked":
      return t.dealerChecked;
    case "hand_played":
      return played(event, nameOf(event.seat));
    case "hand_settled":
      return settled(event, nameOf);
    case "shoe_shuffled":
      return t.shuffled;
    case "hand_dealt":
      return null;
  }
}

function played(event: Extract<BlackjackEvent, { kind: "hand_played" }>, name: Named): Phrase {
  const { action, total } = event;
  if (action === "split") return t.splits(name);
  if (action === "stand") return (event.timed_out ? t.timedOut : t.stands)(name, total);
  const drew = action === "double" ? t.doubles : t.hits;
  return drew(name, rankOf(event.cards.at(-1) ?? ""), wordTotal({ total }));
}

function settled({ dealer, hands }: SettledHand, nameOf: NameOf): Phrase {
  const profits = hands.flatMap((held, seat) =>
    held.length > 0 ? say`${nameOf(seat)} ${signed(profitOf(held))}` : [],
  );
  return say`${t.dealer}: ${wordTotal(dealer)}. ${joined(profits, ", ")}`;
}

export function wordTotal(hand: Pick<DealerHand, "total"> & Partial<DealerHand>): string {
  if (hand.natural) return t.verdicts.natural;
  if (hand.total > 21) return t.bustWith(hand.total);
  return hand.soft && hand.total < 21 ? `${t.soft} ${hand.total}` : String(hand.total);
}

export function summary({ seats, you, dealer, legal }: BlackjackView): string {
  const seat = seats[you ?? -1];
  const hand = seat?.hands[seat.active_hand ?? -1];
  if (!hand) return t.betSummary(legal?.min ?? 0, legal?.max ?? 0);
  const cards = hand.cards.map(cardName).join(", ");
  return t.handSummary(cards, wordTotal(hand), cardName(dealer?.cards[0] ?? null));
}
