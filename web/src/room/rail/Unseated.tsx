import type { Table } from "../../protocol";
import { Button } from "../../ui/Button";
import { freeSeats, queue } from "../store/seating";
import type { RoomProps } from "../store/slots";
import { t } from "./texts";

/** Tells a spectator, or someone at the rail, how they get a seat. */
export function Unseated({ room, table }: RoomProps) {
  const { rail, can_sit } = table.room;
  const own = rail.find(({ member }) => member === table.member);
  const offered = own ? !own.wants_seat : can_sit;
  return (
    <div class="dock-note">
      <p role="status">
        {own
          ? own.wants_seat
            ? prospect(table)
            : t.stoodUp
          : can_sit
            ? t.watchingFreeSeat
            : t.watching}
      </p>
      {offered && (
        <Button kind="primary" onClick={() => room.ask({ type: "sit" })}>
          {can_sit ? t.sit : t.askForSeat}
        </Button>
      )}
    </div>
  );
}

function prospect(table: Table): string {
  const ahead = queue(table).findIndex(({ member }) => member === table.member) - freeSeats(table);
  if (ahead > 0) return t.inLine(ahead + 1);
  const when = ahead < 0 ? t.seatedAfterGame : t.nextInLine;
  return table.room.in_person ? when : `${when} ${t.meanwhile}`;
}
