import { defineGame } from "../../table/game";
import { BetControls } from "./BetControls";
import { describe, summary } from "./describe";
import { PokerTable } from "./PokerTable";
import { scenes } from "./scenes";
import type { PokerView } from "./view";

export const indianPoker = defineGame<PokerView>({
  Table: PokerTable,
  Controls: BetControls,
  describe,
  summary,
  scenes,
  isYourTurn: (table) => table.legal !== null,
});
