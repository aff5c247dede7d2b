import { api } from "../lib/api";
import { roomPath } from "../lib/roomAddress";
import { navigate } from "../lib/router";
import { stored } from "../lib/storage";
import { finishBeforeReload } from "../lib/upgrade";
import {
  type BotLevel,
  type Character,
  type CreatedRoom,
  type GameKind,
  LADDER,
  type SettingsRequest,
} from "../protocol";
import { botLevel } from "./lobby/botLevel";
import { aloneRoom } from "./store/alone";

/** Stored to outlast a reload, and kept out of the address so that a link cannot start someone's game. */
export const awaitedBot = stored<{ invite: string; level: BotLevel } | null>(
  "awaited-bot",
  null,
  (value) => typeof value === "object",
);

/** For duels with characters. */
export const tvRules = stored("tv-rules", false);

/** Fetches the room's code ahead of need. Its route reports a failure. */
export function prepareForRoom(): void {
  import("./RoomPage").catch(() => {});
}

/** How to start a room that was just made, without waiting in its lobby. */
export interface QuickStart {
  bot: BotLevel;
  /** Runs before the room is entered. */
  created?(room: CreatedRoom): void;
}

/** Makes a room and goes into it. */
export function openRoom(settings: SettingsRequest, start?: QuickStart): Promise<void> {
  return createAndEnter("/api/rooms", settings, (room) => {
    if (!start) return;
    awaitedBot.value = { invite: room.invite, level: start.bot };
    aloneRoom.value = room.invite;
    start.created?.(room);
  });
}

/** Starts a duel with a character: the furthest that is open, unless one is named. */
export function challenge(character?: Character): Promise<void> {
  return createAndEnter("/api/ladder", { character, ten_penalty: tvRules.value }, (room) => {
    aloneRoom.value = room.invite;
  });
}

export function playBot(game: GameKind): Promise<void> {
  return game === LADDER.game ? challenge() : openRoom({ game }, { bot: botLevel.value });
}

function createAndEnter(
  path: string,
  request: object,
  created: (room: CreatedRoom) => void,
): Promise<void> {
  prepareForRoom();
  const entered = api<CreatedRoom>("POST", path, request).then((room) => {
    created(room);
    navigate(roomPath(room));
  });
  return finishBeforeReload(entered);
}
