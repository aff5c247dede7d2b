import type { PokerSeat } from "../../protocol";
import type { Gameplay } from "../../table/game";
import { t } from "../../table/texts";
import { BetControls } from "./BetControls";
import { cue } from "./cue";
import { betLabel, describe, summary } from "./describe";
import { FoldAhead } from "./FoldAhead";
import { foresee } from "./foresee";
import { PokerTable } from "./PokerTable";
import { progress, whyOver } from "./progress";
import { scenes } from "./scenes";
import { showdown } from "./showdown";
import { t as texts } from "./texts";
import type { PokerView, RoundView } from "./view";

/** What Classic and Party have in common. */
export const round = {
  Table: PokerTable,
  Controls: BetControls,
  OutOfTurn: FoldAhead,
  foresee,
  cue,
  showdown,
  isYourTurn: (table: RoundView) => table.legal !== null,
  foreheadCard: (seat: PokerSeat) => seat.card,
  onForehead: {
    bet: betLabel,
    order: ({ order }: RoundView) => (order === "high" ? null : texts.orders[order]),
  },
};

export const gameplay: Gameplay<PokerView> = {
  ...round,
  describe,
  summary,
  scenes,
  progress,
  whyOver,
  leaveWarning({ seats, you, room }) {
    if (seats[you ?? -1]?.knocked_out) return null;
    return room.settings.house_rules.bot_takes_over ? t.leaveLoses : t.leaveEnds;
  },
};
