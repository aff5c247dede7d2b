import type { Words } from "../../i18n/names";
import type { Gameplay } from "../../table/game";
import { t as table } from "../../table/texts";
import { BlackjackTable, LastCards } from "./BlackjackTable";
import { Controls } from "./Controls";
import { describe, summary } from "./describe";
import { foresee } from "./foresee";
import { scenes } from "./scenes";
import { showdown } from "./showdown";
import { t } from "./texts";
import type { BlackjackView } from "./view";

export const gameplay: Gameplay<BlackjackView> = {
  Table: BlackjackTable,
  Controls,
  describe,
  summary,
  scenes,
  foresee,
  showdown,
  LastCards,
  progress: ({ round, last_round, cards_left, room }) => ({
    round: t.handOf(round, room.settings.hands ?? 0),
    last: last_round ? t.lastHand : null,
    cardsLeft: table.cardsLeft(cards_left),
  }),
  whyOver,
  // Someone who is sitting out may bet, but nobody is waiting for them.
  isYourTurn: ({ legal, seats, you, to_act }) =>
    legal !== null && (to_act === you || Boolean(seats[you ?? -1]?.bet_due)),
  leaveWarning: () => table.leaveLoses,
  lastRound: () => t.lastHand,
};

/** Bots do not play on alone, so the game ends with the last person's chips. */
function whyOver({ round, seats, you }: BlackjackView): Words {
  const [first, ...others] = seats.filter((seat) => seat.player !== null && !seat.left);
  if (!first || [first, ...others].some(({ chips }) => chips >= 1)) return t.played(round);
  if (others.length > 0) return table.severalRanOut(others.length + 1);
  return first === seats[you ?? -1] ? t.youRanOut : table.ranOut(first);
}
