import { stored } from "../lib/storage";
import type { GameKind } from "../protocol";
import type { Game, Tile } from "../table/game";
import { games } from ".";

export const allGames = Object.values(games) as [Game, ...Game[]];

export const gameName = (kind: GameKind): string => games[kind].texts.name;

/** The games of the main page. The others are formats of these. */
export const tiledGames = allGames.filter((game): game is Game & { tile: Tile } => !!game.tile);

export const hasTile = (kind: unknown): kind is GameKind =>
  tiledGames.some((game) => game.kind === kind);

/** The format to offer when more people come than the game usually has. */
export const groupFormatOf = (game: GameKind): GameKind | null => games[game].group?.format ?? null;

/** What can be played round one table. The first is the default. */
export const inPersonGames: [GameKind, ...GameKind[]] = ["indian-poker-party", "indian-poker"];

/** The game that the main page's buttons are about. */
export const chosenGame = stored<GameKind>("game", allGames[0].kind, hasTile);

/** Fetches the same part of every game. */
export async function loadEach<T>(
  load: (game: Game) => Promise<T> | T,
): Promise<Record<GameKind, T>> {
  const entries = allGames.map(async (game) => [game.kind, await load(game)]);
  return Object.fromEntries(await Promise.all(entries));
}
