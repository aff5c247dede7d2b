import { useSignal } from "@preact/signals";
import { t as site } from "../../i18n/site";
import type { SeatView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { AddBot } from "../lobby/AddBot";
import { InviteButtons } from "../lobby/Invite";
import { whoIsNeeded } from "../lobby/Lobby";
import { SettingsButton } from "../lobby/SettingsButton";
import { StartButton, StartsSoon } from "../lobby/Starting";
import { t as lobby } from "../lobby/texts";
import { Unseated } from "../rail/Unseated";
import { canStart, isHost, people, present } from "../store/seating";
import { type RoomProps, Slot } from "../store/slots";
import { t } from "./texts";

export function ResultControls({ room, table }: RoomProps) {
  return (
    <>
      <ResultExtras room={room} table={table} />
      <NextGame room={room} table={table} />
    </>
  );
}

export function ResultExtras({ room, table }: RoomProps) {
  return (
    <div class="row result-extras">
      <Slot of={room.slots.result} props={{ room, table }} />
      <More room={room} table={table} />
    </div>
  );
}

/** All that would compete with the main button. */
function More(props: RoomProps) {
  const { room, table } = props;
  const shown = useSignal(false);
  const hosts = isHost(table) && !table.challenge && room.status.value !== "left";
  return (
    <>
      <Button
        small
        kind="quiet"
        icon="more"
        aria-haspopup="dialog"
        onClick={() => (shown.value = true)}
      >
        {t.more}
      </Button>
      {shown.value && (
        <Dialog title={t.more} onClose={() => (shown.value = false)}>
          <div class="stack result-more">
            <Slot of={room.slots.resultMore} props={props} />
          </div>
          {hosts && (
            <div class="stack">
              <p role="status">
                <b>{t.nextGame}</b> ·{" "}
                {lobby.seated(present(table), table.room.settings.max_players)}
              </p>
              {canStart(table) && <AddBot {...props} />}
              <SettingsButton {...props} />
            </div>
          )}
        </Dialog>
      )}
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
      {!enough && <p class="turn-line">{whoIsNeeded(table)}</p>}
      {/* With nobody to play, a bot is the way on. */}
      {!enough && isHost(table) && <AddBot {...props} />}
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
