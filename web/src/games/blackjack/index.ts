import { defineGame } from "../../table/game";
import { BlackjackTable } from "./BlackjackTable";
import { Controls } from "./Controls";
import { describe, summary } from "./describe";
import { scenes } from "./scenes";
import type { BlackjackView } from "./view";

export const blackjack = defineGame<BlackjackView>({
  Table: BlackjackTable,
  Controls,
  describe,
  summary,
  scenes,
  isYourTurn: (table) => table.legal !== null,
});
