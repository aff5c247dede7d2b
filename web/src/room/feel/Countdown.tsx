import { inMinutes } from "../../lib/numbers";
import { useTick } from "../../ui/useTick";
import type { Room } from "../store/room";

const TICK_MS = 250;

/** Counts down `ms`, a time from the latest table. Keep it out of live regions, which would read each tick. */
export function Countdown({ room, ms }: { room: Pick<Room, "secondsLeftOf">; ms: number }) {
  useTick(TICK_MS);
  const seconds = Math.ceil(room.secondsLeftOf(ms));
  return (
    <b class="countdown" role="timer">
      {inMinutes(seconds)}
    </b>
  );
}
