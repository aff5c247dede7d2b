import { Name } from "../i18n/names";
import { Clock } from "../table/Clock";
import { useTick } from "../ui/useTick";
import { t as frame } from "./frameTexts";
import type { Room } from "./store/room";

const TICK_MS = 200;

/** Whose turn it is, and for how long. A scene is nobody's turn. */
export function TurnClock({ room }: { room: Room }) {
  useTick(TICK_MS);
  const table = room.shown.value;
  const secondsLeft = room.secondsLeft();
  if (!table || room.stage.scene.value) return null;
  if (secondsLeft === null && table.to_act === null) return null;
  const yours = room.yourTurn.value !== null;
  const held = Boolean(room.table.value?.hold);
  return (
    <Clock secondsLeft={secondsLeft} turnSeconds={room.turnSeconds()} yours={yours} held={held}>
      {yours ? frame.yourTurn : <Name of={table.seats[table.to_act ?? -1]} />}
    </Clock>
  );
}
