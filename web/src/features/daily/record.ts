// What this browser knows of its player's daily five, kept in step with its other tabs and the account.

import { signal } from "@preact/signals";
import { api } from "../../lib/api";
import { me } from "../../lib/session";
import { stored } from "../../lib/storage";
import type { DaysPlayed, Me } from "../../protocol";

export interface DailyRecord extends DaysPlayed {
  /** Whose it is. A visitor's goes to whoever signs in. */
  owner: Pick<Me, "id" | "guest"> | null;
  /** The `days` that the account does not have yet. */
  unsent: number[];
  /** The answers given here, by day. */
  attempts: Record<number, Attempt>;
  /** Minutes ahead of UTC when a day last counted. */
  zone?: number;
}

export interface Attempt {
  /** Each is an index into its puzzle's choices. */
  picks: number[];
  /** When it was begun, if that was on its own day. */
  begun?: number;
}

export const BLANK: DailyRecord = { owner: null, days: {}, unsent: [], attempts: {} };
/** They fit a request's body. */
const MOST_SENT = 300;

const isRecord = (value: unknown): boolean =>
  Object.entries(BLANK).every(
    ([name, blank]) => !blank || Object(value)[name]?.constructor === blank.constructor,
  );
const kept = (fallback: DailyRecord) => stored("daily", fallback, isRecord);

export const record = signal(kept(BLANK).value);

export function save(next: DailyRecord): void {
  kept(record.peek()).value = next;
  record.value = next;
}

export function followDaily(): void {
  const readAgain = (): void => {
    record.value = kept(record.peek()).value;
  };
  addEventListener("storage", readAgain);
  // A page that was put away may have missed that event.
  document.addEventListener("visibilitychange", readAgain);
  const sendUnsent = (): void => {
    if (record.peek().unsent.length > 0) void sync();
  };
  addEventListener("online", sendUnsent);
  me.subscribe((now) => {
    if (now === undefined) return;
    const { owner } = record.peek();
    // Only signing in puts an account straight in a guest's place, and the two are then one.
    const stays = !owner || (now && (owner.guest || owner.id === now.id));
    if (owner || now) {
      save({ ...(stays ? record.peek() : BLANK), owner: now && { id: now.id, guest: now.guest } });
    }
    sendUnsent();
  });
}

/** Gives the account the days that it lacks, and takes all that it has. */
export async function sync(): Promise<void> {
  const { owner, days, unsent } = record.peek();
  if (!owner || owner.id !== me.peek()?.id) return;
  const body = { days: Object.fromEntries(unsent.slice(-MOST_SENT).map((it) => [it, days[it]])) };
  // After a failure they stay unsent, for the next visit.
  const all = await api<DaysPlayed>("POST", "/api/me/daily", body).catch(() => null);
  const now = record.peek();
  if (!all || now.owner?.id !== owner.id) return;
  const lacking = now.unsent.filter((day) => !all.days[day]);
  save({ ...now, days: { ...now.days, ...all.days }, unsent: lacking });
}
