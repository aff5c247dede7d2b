import { Coach } from "../../games/parts";
import type { RoomProps } from "../../room/store/slots";
import { guidedRoom } from "./guidedRoom";

export function GuideBanner({ table }: RoomProps) {
  if (guidedRoom.value !== table.room.invite) return null;
  return <Coach game={table.game} table={table} dismiss={() => (guidedRoom.value = "")} />;
}
