import "./rail.css";
import { bare, Name } from "../../i18n/names";
import type { RailView } from "../../protocol";
import { t as seatTexts } from "../../table/texts";
import { Avatar } from "../../ui/Avatar";
import { isHost } from "../store/seating";
import type { RoomProps } from "../store/slots";
import { SeatOffers } from "./SeatOffers";
import { t } from "./texts";

/** Those who have no seat, in a strip above the felt. */
export function Rail({ room, table }: RoomProps) {
  const { rail } = table.room;
  if (rail.length === 0) return null;
  return (
    <section class="rail" aria-label={t.rail}>
      <div class="rail-people">
        {rail.map((person) => (
          <RailTile key={person.member} room={room} table={table} person={person} />
        ))}
      </div>
      {isHost(table) && <SeatOffers room={room} table={table} />}
    </section>
  );
}

function RailTile({ room, table, person }: RoomProps & { person: RailView }) {
  const { member, connected, wants_seat } = person;
  const you = member === table.member;
  const plate = (
    <>
      <Name of={person} />
      {person.program && <small>{seatTexts.program}</small>}
      <small>{connected ? (wants_seat ? t.wantsSeat : t.standing) : seatTexts.away}</small>
    </>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      class={connected ? "rail-person" : "rail-person away"}
      role="group"
      aria-label={bare(you ? seatTexts.you(person) : person)}
    >
      <div class="rail-tile">
        <room.slots.Face
          room={room}
          member={member}
          picture={<Avatar src={person.avatar} />}
          card={null}
        />
      </div>
      {you ? (
        <div class="rail-plate">{plate}</div>
      ) : (
        <button
          type="button"
          class="rail-plate"
          aria-haspopup="dialog"
          onClick={() => (room.chosenPerson.value = person)}
        >
          {plate}
        </button>
      )}
    </div>
  );
}
