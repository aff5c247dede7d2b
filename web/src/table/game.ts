// What a game's folder gives the rest of the site.

import type { ComponentChildren, ComponentType } from "preact";
import type { Words } from "../i18n/names";
import {
  type Action,
  type Cost,
  type Decision,
  GAMES,
  type Puzzle,
  type Reason,
  type RoomEvent,
  type SeatView,
  type SettingsRequest,
  type Table,
} from "../protocol";
import type { DealCheck } from "./dealCheck";
import type { RoomLink, TurnMessage } from "./live";
import type { NameOf } from "./names";

type Kind = keyof typeof GAMES;

/** One game's form of `Table`, whose seats have `S` and whose own events are `E`. */
export type GameView<K extends Kind, S, E> = Omit<
  Extract<Table, { game: K }>,
  "seats" | "events"
> & {
  seats: Array<SeatView & S>;
  events: Array<RoomEvent | E>;
};

interface AnyView {
  game: string;
  seats: unknown[];
  events: unknown[];
}

/** A game as the first load knows it. Whatever is large is behind a `load`. */
export interface Game<
  T extends AnyView = Table,
  Numbers extends string = string,
  Rules extends string = string,
> {
  kind: T["game"];
  /** What the server says of the game. */
  spec: Spec;
  texts: {
    name: string;
    /** The game's own numbers. Those that every game has are worded in `games/options.ts`. */
    numbers: Record<Numbers, NumberWords>;
    houseRules: Record<Rules, RuleWords>;
  };
  /** Its tile on the main page. A game without one has no quick match either. */
  tile?: Tile;
  /** The format of this game that suits more than its usual number of players. */
  group?: { format: Kind; texts: GroupWords };
  /** The choices that the form for a room starts from. The first is the default. */
  presets: [Preset<Rules>, ...Preset<Rules>[]];
  /** House rules of which only one may be on. Of two, the first stands. */
  exclusive?: Rules[];
  loadGameplay(): Promise<Gameplay<T>>;
  loadDealCheck(): Promise<DealCheck<T>>;
  loadRules(): Promise<ComponentType>;
  /** A first game against the easy bot, with a coach above the table. */
  guide?: {
    texts: { offer: string };
    settings: Omit<SettingsRequest, "game">;
    loadCoach(): Promise<ComponentType<{ table: T; dismiss(): void }>>;
  };
  /** What a player may study of each decision, after a game with this many `players`. */
  review?: {
    players: number;
    loadPanels(): Promise<ComponentType<{ decision: Decision }>>;
    /** The move that was made at `table`, and what it was made against. */
    loadCostWords(): Promise<ComponentType<{ table: Table; cost: Cost }>>;
  };
  loadPuzzles?(): Promise<PuzzleGame>;
}

/** How a game draws and words a decision of the daily five. */
export interface PuzzleGame {
  Table: ComponentType<{ puzzle: Puzzle }>;
  /** The rules in force, for someone who has never played. */
  rules(puzzle: Puzzle): ComponentChildren;
  /** The bets so far. */
  story(puzzle: Puzzle): string;
  name(puzzle: Puzzle, action: Action): string;
  why(reason: Reason): string;
}

/** Two cards, and the cloth behind them as a CSS colour. */
export interface Tile {
  cards: [string | null, string | null];
  bold: boolean;
  cloth: string;
}

/** The game for its usual number of players, under these house rules. */
export interface Preset<Rules extends string = string> {
  texts: RuleWords;
  houseRules: Partial<Record<Rules, boolean>>;
  /** With more seats than the game usually has, it is these rules in the format for groups. */
  forGroups?: boolean;
}

export interface GroupWords {
  /** Says that the form has moved to the group's format. */
  moved: string;
  /** The switch that keeps a group on the game itself. */
  stay: RuleWords;
}

export interface Spec {
  players: { min: number; max: number };
  numbers: ReadonlyArray<{ name: string; min: number; max: number; usual: number }>;
  house_rules: ReadonlyArray<{ name: string; on_if_listed_for: number | null }>;
  rated: boolean;
  /** Players may sit out, come back and join while a game is in play. */
  drop_in: boolean;
  /** A leaver only sits out, so the host may remove someone in mid-game. */
  waits_for_leavers: boolean;
}

export type CommonNumber = "turn_seconds" | "chips" | "max_players";

export interface NumberWords {
  label: string;
  /** Under its box in the form. */
  hint(min: number, max: number): string;
  /** In the lobby; null for no tag. */
  tag: ((value: number) => string) | null;
}

export interface RuleWords {
  label: string;
  hint: string;
}

/** A table that is held on screen for `ms`, such as a reveal, before play is shown again. */
export interface Scene<T = Table> {
  table: T;
  ms: number;
  /** Part of the scene before it, so the two are skipped together. */
  continues?: boolean;
  /** The held breath before a reveal. */
  suspense?: boolean;
}

/** Someone is all in; a pot goes to a bluff; a pot is yours; a round is played another way; it is the last. */
export type Cue = "allIn" | "steal" | "take" | "twist" | "lastRound";

export interface Progress {
  /** "Round 4 of 20". */
  round: string;
  /** Words that announce the last round; null before it. */
  last: string | null;
  cardsLeft: string;
}

/** How a round came out, in words that suit someone who was not there. */
export interface Showdown {
  /** "Bluffed with a 2". */
  line: string;
  /** "Mina takes 12". */
  pot?: Words;
  house?: { name: string; cards: string[]; total: string };
  /** By seat. Someone who was not in the round has no hands. */
  seats: Array<{ hands: string[][]; winner: boolean; note: string | null }>;
}

export interface TableProps<T> {
  table: T;
  /** The same without your unanswered move. A part that is given this is not drawn again for the move. */
  settled?: T;
}

/** All that a room needs from a game. */
export interface Gameplay<T extends AnyView = Table> {
  /** The felt and what is on it. It needs no room, so it also draws old games. */
  Table: ComponentType<TableProps<T>>;
  /** A seated player's buttons. They are drawn only while `table` has a `legal`. */
  Controls: ComponentType<{ table: T; room: RoomLink }>;
  /** What a player may do out of turn. It draws `children`, which are `Controls` or who is awaited. */
  OutOfTurn?: ComponentType<{ table: T; room: RoomLink; children: ComponentChildren }>;
  /** The event's line in the chat, which screen readers are told; null for none. */
  describe(event: Exclude<T["events"][number], RoomEvent>, nameOf: NameOf): Words | null;
  /** What to show on the way to `next`, from its events. Only `previous` has the count before a shuffle. */
  scenes(next: T, previous?: T): Scene<T>[];
  /** What a scene or a result shows once every card is up; null until then. */
  showdown(table: T): Showdown | null;
  /** The game's own sound for a change on screen, in place of the usual one. */
  cue?(before: T, table: T): Cue | null;
  /** The table as it will be once the room has taken your move, as far as you can know. */
  foresee(table: T, move: TurnMessage): T;
  isYourTurn(table: T): boolean;
  progress(table: T): Progress;
  /** Why a game that was played out is over. */
  whyOver(table: T): Words;
  /** What a screen reader is told when your turn comes: all that you need in order to decide. */
  summary(table: T): Words;
  /** What it costs a seated player to leave a game in play; null lets them go unasked. */
  leaveWarning(table: T): string | null;
  /** Its words for "Last round", if it does not play rounds. */
  lastRound?(): string;
  /** The card that a seat shows on its forehead. Only a game whose cards are worn has this. */
  foreheadCard?(seat: T["seats"][number]): string | null;
  /** Its words on a phone that is the card. Only a game that can be played round one table has them. */
  onForehead?: {
    /** Names your bet of `chips`. */
    bet(table: T, chips: number): string;
    /** How this round is won, unless the highest card wins. */
    order(table: T): string | null;
  };
  /** The cards that a finished game left on the cloth. */
  LastCards?: ComponentType<{ table: T }>;
}

type OwnGame<T extends AnyView & { game: Kind }> = Game<
  T,
  Exclude<(typeof GAMES)[T["game"]]["numbers"][number]["name"], CommonNumber>,
  (typeof GAMES)[T["game"]]["house_rules"][number]["name"]
>;

/** Checks a game against its view `T` and against the options that the server gives it. */
export function defineGame<T extends AnyView & { game: Kind }>(
  game: Omit<OwnGame<T>, "spec">,
): Game & { kind: T["game"] } {
  // The site picks a game by `table.game`, so each is handed only its own tables.
  return { ...(game as unknown as Game), kind: game.kind, spec: GAMES[game.kind] };
}
