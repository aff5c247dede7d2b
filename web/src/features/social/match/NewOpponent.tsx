import { navigate } from "../../../lib/router";
import type { RoomProps } from "../../../room/store/slots";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { matchedRoom } from "./search";
import { t } from "./texts";

/** Leaves a quick match's room and searches again. */
export function NewOpponent({ room, table }: RoomProps) {
  if (matchedRoom.value !== room.code) return null;
  const search = (): void => {
    room.send({ type: "leave" });
    navigate(`/match/${table.room.settings.game}`);
  };
  return (
    <Button small icon="people" onClick={search}>
      {t.newOpponent}
    </Button>
  );
}

export function NoShow({ room, table }: RoomProps) {
  const neverStarted = table.turn === 0 && !table.room.starting && table.seats.length === 1;
  if (matchedRoom.value !== room.code || !neverStarted) return null;
  return (
    <Notice>
      {t.noShow}
      <NewOpponent room={room} table={table} />
    </Notice>
  );
}
