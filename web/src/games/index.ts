import type { GameKind } from "../protocol";
import type { Game } from "../table/game";

const loaders: Record<GameKind, () => Promise<Game>> = {
  "indian-poker": async () => (await import("./indian-poker")).indianPoker,
  blackjack: async () => (await import("./blackjack")).blackjack,
};

export function loadGame(kind: GameKind): Promise<Game> {
  return loaders[kind]();
}
