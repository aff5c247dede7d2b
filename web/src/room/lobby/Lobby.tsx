import "./lobby.css";
import type { ComponentType } from "preact";
import { t as site } from "../../i18n/site";
import type { Table } from "../../protocol";
import { Felt } from "../../table/Felt";
import { Seat } from "../../table/Seat";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { canStart, freeSeats, hidesCode, isHost } from "../store/seating";
import { type RoomProps, Slot } from "../store/slots";
import { AddBot } from "./AddBot";
import { ForfeitLine } from "./Forfeit";
import { InviteButtons, InviteQr } from "./Invite";
import { SettingsButton } from "./SettingsButton";
import { SettingTags } from "./SettingTags";
import { StartButton, StartsSoon } from "./Starting";
import { t } from "./texts";

export function Lobby({ table }: RoomProps) {
  const seat = (index: number) => {
    const { bot, ready } = table.seats[index] ?? {};
    const status = bot ? site.botLevels[bot] : ready ? t.isReady : null;
    return <Seat table={table} index={index} status={status} />;
  };
  const alone = table.seats.length === 1 && freeSeats(table) > 0;
  const showsQr = table.room.in_person && isHost(table) && !hidesCode(table);
  return (
    <Felt table={table} seat={seat} spare={alone && <FreeSeat />} class="lobby">
      {table.room.starting ? (
        <h2>{table.room.alone ? t.shuffling : t.starting}</h2>
      ) : showsQr ? (
        <InviteQr table={table} />
      ) : (
        <>
          <h2 class="lobby-code">
            <small>{t.roomCode}</small> {hidesCode(table) ? t.hiddenCode : table.room.code}
          </h2>
          <InviteButtons table={table} />
        </>
      )}
      <SettingTags table={table} />
    </Felt>
  );
}

function FreeSeat() {
  return (
    <p class="free-seat">
      <Icon name="plus" />
      {t.freeSeat}
    </p>
  );
}

export function LobbyControls({
  room,
  table,
  Unseated,
}: RoomProps & { Unseated: ComponentType<RoomProps> | undefined }) {
  const props = { room, table };
  const seat = table.seats[table.you ?? -1];
  if (!seat)
    return (
      <>
        <ForfeitLine table={table} />
        {Unseated && <Unseated {...props} />}
      </>
    );
  if (table.room.alone) return null;
  if (table.room.starting) return <p class="turn-line">{t.waitingForMatch}</p>;
  const { ready } = seat;
  return (
    <>
      <Slot of={room.slots.lobby} props={props} />
      <ForfeitLine table={table} />
      <StartsSoon room={room} />
      {table.room.starts_in_ms === null && (
        <p class="turn-line" role="status">
          {t.seated(table.seats.length, table.room.settings.max_players)} · {nextStep(table)}
        </p>
      )}
      {isHost(table) ? (
        <>
          <AddBot {...props} />
          <div class="dock-row">
            <SettingsButton {...props} />
            <StartButton
              table={table}
              kind="primary"
              disabled={!canStart(table)}
              start={() => room.ask({ type: "start" })}
            >
              {t.start}
            </StartButton>
          </div>
        </>
      ) : (
        <Button
          kind={ready ? "plain" : "primary"}
          onClick={() => room.ask({ type: "ready", ready: !ready })}
        >
          {ready ? t.sayNotReady : t.sayReady}
        </Button>
      )}
    </>
  );
}

export const whoIsNeeded = (table: Table): string =>
  table.room.in_person ? t.needScan : t.needPlayers;

function nextStep(table: Table): string {
  if (!isHost(table)) return t.waitingForHost;
  return canStart(table) ? t.ready : whoIsNeeded(table);
}
