import type { Gameplay } from "../../table/game";
import { t } from "../../table/texts";
import { BetControls } from "./BetControls";
import { describe, summary } from "./describe";
import { PokerTable } from "./PokerTable";
import { scenes } from "./scenes";
import type { PokerView } from "./view";

export const gameplay: Gameplay<PokerView> = {
  Table: PokerTable,
  Controls: BetControls,
  describe,
  summary,
  scenes,
  isYourTurn: (table) => table.legal !== null,
  leaveWarning({ seats, you, room }) {
    if (seats[you ?? -1]?.knocked_out) return null;
    return room.settings.house_rules.bot_takes_over ? t.leaveLoses : t.leaveEnds;
  },
  foreheadCard: (seat) => seat.card,
};
