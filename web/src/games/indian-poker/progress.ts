import type { Words } from "../../i18n/names";
import type { Progress } from "../../table/game";
import { t as tableTexts } from "../../table/texts";
import { t } from "./texts";
import { isDealtIn, type PokerView } from "./view";

/** Classic lasts as long as its cards. A knockout makes them last longer, so its end is not promised. */
export function progress({
  round,
  cards_left,
  seats,
  shared,
  room,
  last_round,
}: PokerView): Progress {
  const dealtIn = seats.filter(isDealtIn).length;
  const players = room.settings.house_rules.knockout ? 2 : dealtIn;
  const known = players === dealtIn;
  const toCome = Math.floor(cards_left / (players + shared.length));
  return {
    round: known ? t.roundOf(round, round + toCome) : t.round(round),
    last: toCome === 0 || last_round ? t.lastRound : null,
    cardsLeft: tableTexts.cardsLeft(cards_left),
  };
}

export function whyOver({ seats, result, room, cards_left, shared }: PokerView): Words {
  const played = seats.slice(0, result?.standings.length);
  const broke = played.filter((seat) => seat.chips === 0);
  const goesOn = room.settings.house_rules.knockout && played.length - broke.length > 1;
  // Only the move `last` ends a duel with cards to spare.
  if (!broke[0] && cards_left >= played.length + shared.length) return t.timeRanOut;
  if (!broke[0] || goesOn) return t.deckRanOut;
  return broke.length > 1 ? tableTexts.severalRanOut(broke.length) : tableTexts.ranOut(broke[0]);
}
