import { t as site } from "../i18n/site";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Toasts } from "../ui/Toasts";
import { Countdown } from "./feel/Countdown";
import { t as frame } from "./frameTexts";
import { LateForfeit } from "./lobby/Forfeit";
import { Knocks, PlannedSwitch } from "./rail/SeatOffers";
import type { Room } from "./store/room";
import { isHost } from "./store/seating";
import { type RoomProps, Slot } from "./store/slots";
import { t } from "./texts";

/** The notices under the top bar. */
export function Banners({ room, table }: RoomProps) {
  return (
    <div class="room-banners">
      {room.status.value === "reconnecting" && <Offline room={room} />}
      <Hold room={room} />
      <Knocks room={room} />
      <PlannedSwitch room={room} />
      <LateForfeit table={table} />
      <Slot of={room.slots.banners} props={{ room, table }} />
      <Toasts inline />
    </div>
  );
}

function Offline({ room }: { room: Room }) {
  const leaves = room.requests.pending("leave");
  const waits = room.requests.waiting.value.length > 0;
  return (
    <Notice tone="error">
      <p>
        {frame.reconnecting} {waits && (leaves ? t.leavesLater : frame.sentLater)}
      </p>
      {leaves && <a href="/">{site.toMainPage}</a>}
    </Notice>
  );
}

/** Follows the latest table, because a scene may still be playing when the clocks stop. */
export function Hold({ room }: { room: Room }) {
  const table = room.table.value;
  if (!table?.hold) return null;
  const paused = table.room.alone ? t.pausedAlone : t.paused;
  return (
    <div class="notice hold">
      <Icon name="pause" />
      <p>
        <span role="status">{table.paused ? paused : t.waitingForPlayers}</span>{" "}
        <span class="hold-time">
          {table.paused ? t.goesOnIn : t.endsIn}{" "}
          <Countdown room={room} ms={table.hold.remaining_ms} />
        </span>
      </p>
      {table.paused && isHost(table) && (
        <Button small kind="primary" onClick={() => room.ask({ type: "pause", paused: false })}>
          {t.resume}
        </Button>
      )}
    </div>
  );
}
