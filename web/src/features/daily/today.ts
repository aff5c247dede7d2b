import { api } from "../../lib/api";
import { PUZZLE_DAYS, type Puzzle } from "../../protocol";

export const DAY_MS = 86_400_000;
/** The day before day 1, which is 2027-01-01. */
export const DAY_ZERO = Date.UTC(2026, 11, 31);

/** A moment, and how many minutes the device's clock is then ahead of UTC. */
export interface Moment {
  ms: number;
  zone: number;
}

export const now = (): Moment => ({ ms: Date.now(), zone: -new Date().getTimezoneOffset() });

/** The day's number on the player's own calendar. A clock that is set too early gets day 1. */
export const dayAt = ({ ms, zone }: Moment): number =>
  Math.max(1, Math.floor((ms + zone * 60_000 - DAY_ZERO) / DAY_MS));

export const fileOf = (day: number): string => `/puzzles/${((day - 1) % PUZZLE_DAYS) + 1}.json`;

const fetched = new Map<number, Promise<Puzzle[]>>();

export function puzzlesOf(day: number): Promise<Puzzle[]> {
  const puzzles = fetched.get(day) ?? api("GET", fileOf(day));
  fetched.set(day, puzzles);
  puzzles.catch(() => fetched.delete(day));
  return puzzles;
}
