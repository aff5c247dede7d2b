import { signal } from "@preact/signals";
import { api } from "../lib/api";
import { roomPath } from "../lib/roomAddress";
import { navigate } from "../lib/router";
import { stored } from "../lib/storage";
import { finishBeforeReload } from "../lib/upgrade";
import {
  type ChallengeRequest,
  type Character,
  type CreatedRoom,
  type GameKind,
  LADDER,
  type SettingsRequest,
} from "../protocol";
import { botLevel } from "./lobby/botLevel";

/** The invite of the room that this page has just made to play a bot in. It has no code to announce. */
export const settingUp = signal("");

/** For duels with characters. */
export const duelRules = { tv: stored("tv-rules", false), holdem: stored("duel-holdem", false) };

export const duelWith = (character?: Character): ChallengeRequest => ({
  ...(character && { character }),
  ten_penalty: duelRules.tv.value,
  holdem: duelRules.holdem.value,
});

/** Fetches the room's code ahead of need. Its route reports a failure. */
export function prepareForRoom(): void {
  import("./rest").catch(() => {});
}

/** Makes a room and goes into it. `created` runs before it is entered. */
export function openRoom(
  request: SettingsRequest,
  created?: (room: CreatedRoom) => void,
): Promise<void> {
  return createAndEnter("/api/rooms", request, (room) => {
    if (request.bot) settingUp.value = room.invite;
    created?.(room);
  });
}

/** Starts a duel with a character: the furthest that is open, unless one is named. */
export function challenge(character?: Character): Promise<void> {
  return createAndEnter("/api/ladder", duelWith(character), (room) => {
    settingUp.value = room.invite;
  });
}

export function playBot(game: GameKind): Promise<void> {
  return game === LADDER.game ? challenge() : openRoom({ game, bot: botLevel.value });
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
