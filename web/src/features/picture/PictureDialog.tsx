import { Countdown } from "../../room/feel/Countdown";
import type { Room } from "../../room/store/room";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Moment, Moments } from "./moments";
import { Picture } from "./Picture";
import { posterOf } from "./poster";
import { t } from "./texts";

interface Props {
  moments: Moments;
  moment: Moment;
}

export function PictureDialog({ moments, moment }: Props) {
  const { room, cameras } = moments;
  const close = (): void => {
    moments.open.value = null;
  };
  const allowed = moment.table.seats.map(({ member }) => cameras.allow(room, member));
  const poster = posterOf(moment.table, room.gameplays[moment.table.game]);
  const stills = async () =>
    (await moment.stills()).map((still, seat) => (allowed[seat] ? still : null));
  return (
    <Dialog title={t.title} onClose={close}>
      {/* By its key, a withdrawn consent takes the old picture away at once. */}
      <Picture key={allowed.join()} poster={poster} stills={stills} />
      <WayBack room={room} close={close} />
      <cameras.Consent room={room} />
    </Dialog>
  );
}

/** The dialog covers the table and silences its announcer, so this tells of the player's turn. */
function WayBack({ room, close }: { room: Room; close(): void }) {
  const table = room.table.value;
  const yours = room.yourTurn.value !== null;
  return (
    <div class={yours ? "picture-turn yours" : "picture-turn"}>
      <p>
        <span role="alert">{yours && t.yourTurn}</span>{" "}
        {yours && table?.clock && !table.hold && (
          <Countdown room={room} ms={table.clock.remaining_ms} />
        )}
      </p>
      <Button small kind={yours ? "primary" : "quiet"} onClick={close}>
        {t.back}
      </Button>
    </div>
  );
}
