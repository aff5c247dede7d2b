import type { Room } from "./room";

/** Far later than any alarm that is going to ring. */
const OVERDUE_MS = 5000;

/** Heartbeats do not wake a room, so one whose alarm was lost would wait for ever. Any message mends it. */
export function nudgeWhenOverdue(room: Room): () => void {
  const timer = setInterval(() => {
    const table = room.table.peek();
    const due = table?.hold ?? table?.clock;
    const isOverdue = due && room.secondsLeftOf(due.remaining_ms + OVERDUE_MS) === 0;
    if (isOverdue && room.status.peek() === "open") room.send({ type: "sync" });
  }, OVERDUE_MS);
  return () => clearInterval(timer);
}
