// The little that every room loads for a room round one table.

import type { RoomProps } from "../../room/store/slots";
import { lazy } from "../../ui/lazy";

const InHand = lazy(async () => (await import("./InHand")).InHand);

export function RoundOneTable(props: RoomProps) {
  return props.table.room.in_person ? <InHand {...props} /> : null;
}
