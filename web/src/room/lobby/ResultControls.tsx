import { t as site } from "../../i18n/site";
import type { SeatView } from "../../protocol";
import { Unseated } from "../rail/Unseated";
import { canStart, isHost, people } from "../store/seating";
import { type RoomProps, Slot } from "../store/slots";
import { AddBot } from "./AddBot";
import { InviteButtons } from "./Invite";
import { SettingsButton } from "./SettingsButton";
import { StartButton, StartsSoon } from "./Starting";
import { t } from "./texts";

export function ResultControls({ room, table }: RoomProps) {
  return (
    <>
      <div class="row result-extras">
        <Slot of={room.slots.result} props={{ room, table }} />
        {isHost(table) && !table.challenge && room.status.value !== "left" && (
          <SettingsButton room={room} table={table} small />
        )}
      </div>
      <NextGame room={room} table={table} />
    </>
  );
}

function NextGame(props: RoomProps) {
  const { room, table } = props;
  if (room.status.value === "left") {
    return (
      <a class="button primary" href="/">
        {site.toMainPage}
      </a>
    );
  }
  if (table.challenge) return <Slot of={room.slots.afterDuel} props={props} />;
  const seat = table.seats[table.you ?? -1];
  if (!seat) return <Unseated {...props} />;
  const enough = canStart(table);
  return (
    <>
      <StartsSoon room={room} />
      {!enough && <p class="turn-line">{t.needPlayers}</p>}
      {isHost(table) && <AddBot {...props} />}
      <div class="dock-row">
        {enough ? <Rematch {...props} seat={seat} /> : <InviteButtons table={table} />}
      </div>
    </>
  );
}

function Rematch({ room, table, seat }: RoomProps & { seat: SeatView }) {
  const asked = seat.wants_rematch;
  const others = people(table).filter((other) => other !== seat);
  return (
    <>
      <StartButton
        table={table}
        kind="primary"
        aria-disabled={asked}
        starts={!asked && others.every((other) => other.wants_rematch)}
        start={() => room.ask({ type: "ready" })}
      >
        {asked ? t.waitingForRematch : table.room.rated ? t.unratedRematch : t.rematch}
      </StartButton>
      {asked && isHost(table) && (
        <StartButton table={table} start={() => room.ask({ type: "start" })}>
          {t.startNow}
        </StartButton>
      )}
    </>
  );
}
