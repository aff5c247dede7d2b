import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { nudgeWhenOverdue } from "./nudge";
import type { Room } from "./room";

afterEach(() => void vi.useRealTimers());

function sentWithin(ms: number, table: object): number {
  vi.useFakeTimers({ now: 0 });
  const send = vi.fn();
  const secondsLeftOf = (ms: number) => Math.max(0, ms - Date.now()) / 1000;
  const room = { table: signal(table), status: signal("open"), send, secondsLeftOf };
  const stop = nudgeWhenOverdue(room as unknown as Room);
  vi.advanceTimersByTime(ms);
  stop();
  return send.mock.calls.length;
}

test("a room is asked again and again once its clock is well past zero, and not before", () => {
  const clock = { remaining_ms: 20_000 };
  expect(sentWithin(24_000, { clock })).toBe(0);
  expect(sentWithin(31_000, { clock })).toBe(2);
  expect(sentWithin(31_000, { clock, hold: { remaining_ms: 600_000 } })).toBe(0);
  expect(sentWithin(600_000, { clock: null })).toBe(0);
});
