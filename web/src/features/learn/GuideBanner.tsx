import type { RoomProps } from "../../room/store/slots";
import { lazy } from "../../ui/lazy";
import { guidedRoom } from "./guidedRoom";

const Coach = lazy(async () => (await import("./Coach")).Coach);

export function GuideBanner(props: RoomProps) {
  return guidedRoom.value === props.table.room.invite ? <Coach {...props} /> : null;
}
