import { api } from "../lib/api";
import { roomPath } from "../lib/roomAddress";
import { navigate } from "../lib/router";
import { stored } from "../lib/storage";
import { finishBeforeReload } from "../lib/upgrade";
import type { BotLevel, CreatedRoom, SettingsRequest } from "../protocol";

/** Stored to outlast a reload, and kept out of the address so that a link cannot start someone's game. */
export const awaitedBot = stored<{ invite: string; level: BotLevel } | null>(
  "awaited-bot",
  null,
  (value) => typeof value === "object",
);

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
  prepareForRoom();
  return finishBeforeReload(createAndEnter(settings, start));
}

async function createAndEnter(settings: SettingsRequest, start?: QuickStart): Promise<void> {
  const room = await api<CreatedRoom>("POST", "/api/rooms", settings);
  if (start) awaitedBot.value = { invite: room.invite, level: start.bot };
  start?.created?.(room);
  navigate(roomPath(room));
}
