import { signal } from "@preact/signals";
import { api } from "../../../lib/api";
import { me } from "../../../lib/session";
import { stored } from "../../../lib/storage";
import type { PublicPlayer } from "../../../protocol";

const MOST_MUTED = 200;

/** Public ids. A mute is this browser's own affair; a block belongs to the account. */
export const muted = stored<string[]>("muted-players", [], Array.isArray);

/** Null until the server has answered. */
export const blocked = signal<PublicPlayer[] | null>(null);
/** Whether `blocked` is the whole list, and not just the blocks made since it failed to load. */
export const blocksLoaded = signal(false);
let blockedBy: string | undefined;

export function isBlocked(player: string): boolean {
  return blocked.value?.some(({ id }) => id === player) ?? false;
}

/** Whether this player's words and reactions are kept from you. It reads signals. */
export function isSilenced(player: string): boolean {
  return muted.value.includes(player) || isBlocked(player);
}

export function setMuted(player: string, on: boolean): void {
  const others = muted.value.filter((id) => id !== player);
  muted.value = on ? [...others, player].slice(-MOST_MUTED) : others;
}

/** Asks once for each account that uses this page. */
export async function loadBlocks(): Promise<void> {
  const asker = me.peek()?.id;
  if (blockedBy !== asker) {
    blockedBy = asker;
    blocksLoaded.value = false;
    blocked.value = null;
  }
  if (blocksLoaded.peek()) return;
  const list = await api<PublicPlayer[]>("GET", "/api/blocks");
  if (blockedBy !== asker) return;
  blocked.value = list;
  blocksLoaded.value = true;
}

export async function setBlocked(player: string, on: boolean): Promise<void> {
  const answer = await api<PublicPlayer>(on ? "PUT" : "DELETE", `/api/blocks/${player}`);
  const others = blocked.value?.filter(({ id }) => id !== player) ?? [];
  blocked.value = on ? [answer, ...others] : others;
}
