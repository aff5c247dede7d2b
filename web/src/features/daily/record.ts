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
  /** By account, the days that were unsent when its session here ended. */
  held?: Record<string, DaysPlayed["days"]>;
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

const unsentOf = ({ days, unsent }: DailyRecord): DaysPlayed["days"] =>
  Object.fromEntries(
    Object.entries(days)
      .filter(([day]) => unsent.includes(Number(day)))
      .slice(-MOST_SENT),
  );

/** The record once `next`, or nobody, is signed in. */
export function passedTo(before: DailyRecord, next: DailyRecord["owner"]): DailyRecord {
  const { owner } = before;
  // Only signing in puts an account straight in a guest's place, and the two are then one.
  const stays = !owner || (next && (owner.guest || owner.id === next.id));
  const { days, unsent, ...rest } = stays ? before : BLANK;
  const { [next?.id ?? ""]: returned = {}, ...held } = { ...before.held };
  // A guest cannot come back for theirs.
  if (!stays && !owner.guest && before.unsent.length > 0) held[owner.id] = unsentOf(before);
  return {
    ...rest,
    owner: next,
    days: { ...days, ...returned },
    unsent: [...new Set([...Object.keys(returned).map(Number), ...unsent])],
    held,
  };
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
    if (record.peek().owner || now) {
      save(passedTo(record.peek(), now && { id: now.id, guest: now.guest }));
    }
    sendUnsent();
  });
}

/** Gives the account the days that it lacks, and takes all that it has. */
export async function sync(): Promise<void> {
  const { owner } = record.peek();
  if (!owner || owner.id !== me.peek()?.id) return;
  const body = { days: unsentOf(record.peek()) };
  // After a failure they stay unsent, for the next visit.
  const all = await api<DaysPlayed>("POST", "/api/me/daily", body).catch(() => null);
  const now = record.peek();
  if (!all || now.owner?.id !== owner.id) return;
  const lacking = now.unsent.filter((day) => !all.days[day]);
  save({ ...now, days: { ...now.days, ...all.days }, unsent: lacking });
}
