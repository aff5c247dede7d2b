import { expect, test } from "vitest";
import type { Puzzle } from "../../protocol";
import { dateOf, dayOf, dayToOpen, marksOf, streakOf, withAnswer } from "./days";
import { BLANK, type DailyRecord, passedTo } from "./record";
import { dayAt, type Moment } from "./today";

const puzzles = Array(5).fill({ choices: [{ cost: 0 }, { cost: 1 }] }) as Puzzle[];
const [LOS_ANGELES, LONDON, SEOUL, SYDNEY] = [-8, 0, 9, 11];

/** A time in January 2027, on a clock that is `hours` ahead of UTC. */
const at = (day: number, time: string, hours = SEOUL): Moment => ({
  ms: Date.parse(`${dateOf(day)}T${time}Z`) - hours * 3_600_000,
  zone: hours * 60,
});

function play(record: DailyRecord, now: Moment, day = dayToOpen(record, now), upTo = 5) {
  let after = record;
  for (let at = 0; at < upTo; at++) {
    after = withAnswer(after, { day, puzzles, at, pick: at % 2, opened: now }, now);
  }
  return after;
}

const playedOn = (days: number[], hours = SEOUL): DailyRecord =>
  days.reduce((record, day) => play(record, at(day, "12:00", hours)), BLANK);

test("a day is a date on the player's own calendar", () => {
  expect([at(1, "00:00"), at(1, "23:59", LOS_ANGELES), at(2, "00:00")].map(dayAt)).toEqual([
    1, 1, 2,
  ]);
  expect(dayAt({ ms: 0, zone: 0 })).toBe(1);
  expect(["2027-01-01", "2028-02-29", "2026-12-31"].map(dayOf)).toEqual([1, 425, 0]);
  for (const date of ["2027-02-30", "2027-1-1", "2027", "2027-01-01T00:00Z", "x", "7"]) {
    expect(dayOf(date), date).toBeNull();
  }
});

test("a streak lasts through the next day, and ends when a day is missed", () => {
  const record = playedOn([1, 3, 4, 5]);
  expect(
    [at(5, "13:00"), at(6, "23:59"), at(7, "00:00")].map((now) => streakOf(record, now)),
  ).toEqual([3, 3, 0]);
  expect(marksOf(record.days[5]?.right ?? 0)).toEqual([true, false, true, false, true]);
});

test("an answer cannot be changed, nor a day played twice", () => {
  const now = at(3, "12:00");
  const again = { day: 3, puzzles, at: 0, pick: 1, opened: now };
  const elsewhere = { ...BLANK, days: { 3: { right: 0 } } };
  for (const record of [play(BLANK, now, 3, 2), play(BLANK, now), elsewhere]) {
    expect(withAnswer(record, again, now)).toBe(record);
  }
});

test("a day that was unsent when the session ended waits for its own account", () => {
  const account = (id: string) => ({ id, guest: false });
  const offline = { ...playedOn([1, 2]), owner: account("ann"), unsent: [2] };
  const anothers = passedTo(passedTo(offline, null), account("bob"));
  expect([anothers.days, anothers.unsent, anothers.attempts]).toEqual([{}, [], {}]);

  const asVisitor = play(passedTo(anothers, null), at(3, "12:00"));
  const back = passedTo(asVisitor, account("ann"));
  expect([back.unsent, streakOf(back, at(3, "13:00")), back.held]).toEqual([[2, 3], 2, {}]);
  expect(passedTo({ ...back, unsent: [] }, null)).toEqual({ ...BLANK, held: {} });
});

test("an earlier day does not count", () => {
  const record = play(playedOn([1, 3]), at(3, "13:00"), 2);
  expect([record.attempts[2]?.picks.length, record.unsent]).toEqual([5, [1, 3]]);
  expect(streakOf(record, at(3, "13:00"))).toBe(1);
});

test("five that are begun before midnight count for that day, for 24 hours", () => {
  const begun = play(playedOn([1]), at(2, "23:59"), 2, 1);
  const after = at(3, "00:01");
  expect([dayToOpen(begun, after), streakOf(begun, after)]).toEqual([2, 1]);
  const finished = play(begun, after);
  expect([finished.unsent, dayToOpen(finished, after)]).toEqual([[1, 2], 3]);
  expect(streakOf(play(finished, after), after)).toBe(3);

  expect(dayToOpen(begun, at(3, "23:59"))).toBe(3);
  expect(play(begun, at(3, "23:59"), 2).unsent).toEqual([1]);
});

test("a table that was shown before midnight has begun its day", () => {
  const first = { day: 2, puzzles, at: 0, pick: 0, opened: at(2, "23:59") };
  const after = at(3, "00:01");
  expect(play(withAnswer(BLANK, first, after), after).unsent).toEqual([2]);
});

test.each([
  ["skips", LOS_ANGELES, SYDNEY],
  ["nearly skips", LONDON, SEOUL],
])("a flight that %s a date keeps the streak, and adds nothing to it", (_, from, to) => {
  const before = playedOn([1, 2], from);
  const landed = at(4, "08:00", to);
  expect(streakOf(before, landed)).toBe(2);
  const after = play(before, landed);
  expect(streakOf(after, landed)).toBe(3);
  // Another device had the day after all.
  expect(streakOf({ ...after, days: { ...after.days, 3: { right: 0 } } }, landed)).toBe(4);
  // It excuses one day, once.
  expect(streakOf(play(after, at(6, "08:00", to)), at(6, "08:00", to))).toBe(1);
  expect(streakOf(play(before, at(5, "08:00", to)), at(5, "08:00", to))).toBe(1);
});

test("neither summer time nor a longer day excuses a missed one", () => {
  for (const hours of [LONDON + 1, LOS_ANGELES]) {
    expect(streakOf(playedOn([1, 2], LONDON), at(4, "08:00", hours))).toBe(0);
  }
});

test("a flight that repeats a date counts it once", () => {
  const before = play(playedOn([1, 2]), at(3, "00:30"));
  const [backADay, again, next] = [
    at(2, "20:00", LOS_ANGELES),
    at(3, "09:00", LOS_ANGELES),
    at(4, "09:00", LOS_ANGELES),
  ];
  expect([backADay, again].map((now) => streakOf(play(before, now), now))).toEqual([3, 3]);
  expect(streakOf(play(before, next), next)).toBe(4);
});
