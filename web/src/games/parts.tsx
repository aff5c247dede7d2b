// Components that draw a part of whichever game they are given, and fetch it when first drawn.

import type { ComponentType, FunctionComponent } from "preact";
import type { GameKind, Table } from "../protocol";
import type { Game } from "../table/game";
import { lazy } from "../ui/lazy";
import { loadEach } from "./catalog";

/** It draws nothing for a game that lacks the part. */
function part<P extends object>(
  load: (game: Game) => Promise<ComponentType<P>> | undefined,
): FunctionComponent<P & { game: GameKind }> {
  return lazy(async () => {
    const parts = await loadEach<ComponentType<P> | undefined>(load);
    return (props) => {
      const Part: ComponentType<P> | undefined = parts[props.game];
      return Part && <Part {...props} />;
    };
  });
}

export const Rules = part((game) => game.loadRules());
export const Coach = part((game) => game.guide?.loadCoach());
export const ReviewPanels = part((game) => game.review?.loadPanels());
export const CostWords = part((game) => game.review?.loadCostWords());
const Felt = part(async (game) => {
  const [gameplay, { ProgressLine }] = await Promise.all([
    game.loadGameplay(),
    import("../table/Progress"),
  ]);
  return ({ table }: { table: Table }) => (
    <>
      <ProgressLine {...gameplay.progress(table)} />
      <gameplay.Table table={table} />
    </>
  );
});

/** Draws any table outside a room, with no controls. */
export function TableView({ table }: { table: Table }) {
  return (
    <div class="felt-box standalone">
      <Felt game={table.game} table={table} />
    </div>
  );
}
