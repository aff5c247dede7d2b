import type { Gameplay } from "../../table/game";
import { t } from "../../table/texts";
import { BlackjackTable } from "./BlackjackTable";
import { Controls } from "./Controls";
import { describe, summary } from "./describe";
import { scenes } from "./scenes";
import type { BlackjackView } from "./view";

export const gameplay: Gameplay<BlackjackView> = {
  Table: BlackjackTable,
  Controls,
  describe,
  summary,
  scenes,
  isYourTurn: (table) => table.legal !== null,
  leaveWarning: () => t.leaveLoses,
};
