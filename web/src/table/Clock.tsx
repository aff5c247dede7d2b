import "./clock.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Room } from "../room/store/room";
import { t } from "./texts";

const TICK_MS = 200;
export const HURRY_SECONDS = 5;

/** The seconds left of the turn, never more than a whole turn; null when no clock runs. */
export function secondsLeft(room: Room): number | null {
  const [deadline, table] = [room.deadline.value, room.table.value];
  if (deadline === null || !table) return null;
  const left = Math.max(0, (deadline - performance.now()) / 1000);
  return Math.min(left, table.room.settings.turn_seconds);
}

/** A ring around a seat's tile that runs down with the turn, and the seconds in its corner. */
export function ClockRing({ room }: { room: Room }) {
  const tick = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => tick.value++, TICK_MS);
    return () => clearInterval(timer);
  }, [tick]);
  void tick.value;
  const left = secondsLeft(room);
  if (left === null) return null;
  const share = left / (room.table.value?.room.settings.turn_seconds ?? 1);
  const seconds = Math.ceil(left);
  return (
    <div class={seconds <= HURRY_SECONDS ? "clock hurry" : "clock"}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path
          d="M50 2h26a22 22 0 0 1 22 22v52a22 22 0 0 1-22 22H24A22 22 0 0 1 2 76V24A22 22 0 0 1 24 2z"
          pathLength={1}
          stroke-dashoffset={share - 1}
        />
      </svg>
      <span role="timer" aria-label={t.secondsLeft(seconds)}>
        {seconds}
      </span>
    </div>
  );
}
