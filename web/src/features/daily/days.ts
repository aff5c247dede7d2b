// Which day a page is for, which days count, and the streak.

import type { Puzzle } from "../../protocol";
import type { Attempt, DailyRecord } from "./record";
import { DAY_MS, DAY_ZERO, dayAt, type Moment } from "./today";

export const FIVE = 5;
/** More than the clocks change by for the summer. */
const JOURNEY_MINUTES = 120;

/** Such as "2027-01-31". */
export const dateOf = (day: number): string =>
  new Date(DAY_ZERO + day * DAY_MS).toISOString().slice(0, 10);

/** Null for what is no date. */
export function dayOf(date: string): number | null {
  const day = (Date.parse(date) - DAY_ZERO) / DAY_MS;
  // 30 February is parsed as a day in March.
  return Number.isInteger(day) && dateOf(day) === date ? day : null;
}

/** Five that were begun on their own day count if they are finished on it, or within 24 hours. */
export const isInTime = (day: number, attempt: Attempt | undefined, now: Moment): boolean =>
  day === dayAt(now) || (attempt?.begun !== undefined && now.ms - attempt.begun < DAY_MS);

/** Today, unless an earlier day is under way and still counts. */
export function dayToOpen({ attempts, days }: DailyRecord, now: Moment): number {
  const today = dayAt(now);
  const isUnderWay = (day: number): boolean => !days[day] && isInTime(day, attempts[day], now);
  return [today - 2, today - 1].find(isUnderWay) ?? today;
}

/** Whether the day before `day` was missed because the clock jumped forward over it, or much of it. */
function flewOver({ days, zone }: DailyRecord, day: number, now: Moment): boolean {
  return !days[day - 1] && !!days[day - 2] && now.zone - (zone ?? now.zone) >= JOURNEY_MINUTES;
}

/** A bit for each right answer. */
export const rightOf = (puzzles: Puzzle[], picks: number[]): number =>
  picks.reduce(
    (bits, pick, at) => bits | (puzzles[at]?.choices[pick]?.cost === 0 ? 1 << at : 0),
    0,
  );

export const marksOf = (right: number): boolean[] =>
  Array.from({ length: FIVE }, (_, at) => ((right >> at) & 1) === 1);

export interface Answer {
  day: number;
  puzzles: Puzzle[];
  /** Which puzzle, and which of its choices. */
  at: number;
  pick: number;
  /** When the day's first table was shown. */
  opened: Moment;
}

/** Only the first answer to a puzzle is taken. */
export function withAnswer(record: DailyRecord, answer: Answer, now: Moment): DailyRecord {
  const { day, puzzles, at, pick, opened } = answer;
  const start = [now, opened].find((moment) => dayAt(moment) === day);
  const before = record.attempts[day] ?? { picks: [], ...(start && { begun: start.ms }) };
  if (record.days[day] || before.picks.length !== at) return record;
  const attempt = { ...before, picks: [...before.picks, pick] };
  const answered = { ...record, attempts: { ...record.attempts, [day]: attempt } };
  if (attempt.picks.length < FIVE || !isInTime(day, attempt, now)) return answered;
  const right = rightOf(puzzles, attempt.picks);
  const played = { right, ...(flewOver(record, day, now) && { travelled: true }) };
  return {
    ...answered,
    days: { ...record.days, [day]: played },
    unsent: [...record.unsent, day],
    zone: now.zone,
  };
}

/** How many days in a row have counted. Today is not missed until it is over. */
export function streakOf(record: DailyRecord, now: Moment): number {
  const { days } = record;
  const today = dayAt(now);
  const open = dayToOpen(record, now);
  // After a flight west, the calendar may be behind the latest day played.
  const ends = [today + 1, today, today - 1, open - 1];
  if (flewOver(record, today, now)) ends.push(today - 2);
  let day = ends.find((end) => days[end]) ?? 0;
  let streak = 0;
  for (; days[day]; streak++) day -= days[day]?.travelled && !days[day - 1] ? 2 : 1;
  return streak;
}

/** Until the player's own midnight. */
export function minutesToDay(day: number, now: Moment): number {
  const date = new Date(DAY_ZERO + day * DAY_MS);
  const midnight = new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate());
  return Math.ceil((midnight.getTime() - now.ms) / 60_000);
}
