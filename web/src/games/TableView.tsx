import type { GameKind, Table } from "../protocol";
import { lazy } from "../ui/lazy";
import { loadGame } from ".";

const felt = (kind: GameKind) => lazy(async () => (await loadGame(kind)).Table);
const felts = { "indian-poker": felt("indian-poker"), blackjack: felt("blackjack") };

/** Draws any table outside a room, with no controls. */
export function TableView({ table }: { table: Table }) {
  const Felt = felts[table.game];
  return (
    <div class="felt-box standalone">
      <Felt table={table} />
    </div>
  );
}
