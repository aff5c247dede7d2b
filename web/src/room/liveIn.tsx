import type { Live } from "../table/live";
import { Remarks } from "./chat/Remarks";
import type { Room } from "./store/room";
import { TurnClock } from "./TurnClock";

export function liveIn(room: Room): Live {
  return {
    previews: room.previews,
    clock: () => <TurnClock room={room} />,
    face: ({ seat, ...props }) => <room.slots.Face room={room} member={seat.member} {...props} />,
    remarks: (index) => <Remarks room={room} index={index} />,
    openMenu(seat) {
      room.chosenPerson.value = seat;
    },
  };
}
