import "./lobby.css";
import { t as site } from "../../i18n/site";
import type { BotLevel, Table } from "../../protocol";
import { Felt } from "../../table/Felt";
import { Seat } from "../../table/Seat";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Field";
import type { RoomProps } from "../store/slots";
import { botLevel } from "./botLevel";
import { InviteButtons } from "./Invite";
import { SettingTags } from "./SettingTags";
import { canStart, freeSeats, isHost } from "./seating";
import { t } from "./texts";

export function Lobby({ table }: RoomProps) {
  const seat = (index: number) => {
    const bot = table.seats[index]?.bot;
    return <Seat table={table} index={index} status={bot && site.botLevels[bot]} />;
  };
  return (
    <Felt table={table} seat={seat} vacancies={freeSeats(table)} class="lobby">
      {table.room.starting ? (
        <h2>{t.starting}</h2>
      ) : (
        <>
          <h2 class="lobby-code">
            <small>{t.roomCode}</small> {table.room.code}
          </h2>
          <InviteButtons table={table} />
        </>
      )}
      <SettingTags table={table} />
    </Felt>
  );
}

export function LobbyControls({ room, table }: RoomProps) {
  if (table.you === null) return <SitDown room={room} table={table} />;
  if (table.room.starting) return <p class="turn-line">{t.waitingForMatch}</p>;
  return (
    <>
      <p class="turn-line" role="status">
        {t.seated(table.seats.length, table.room.settings.max_players)} · {nextStep(table)}
      </p>
      {isHost(table) && (
        <>
          <AddBot room={room} table={table} />
          <Button
            kind="primary"
            disabled={!canStart(table)}
            onClick={() => room.send({ type: "start" })}
          >
            {t.start}
          </Button>
        </>
      )}
    </>
  );
}

function nextStep(table: Table): string {
  if (!isHost(table)) return t.waitingForHost;
  return canStart(table) ? t.ready : t.needPlayers;
}

export function AddBot({ room, table }: RoomProps) {
  if (freeSeats(table) === 0) return null;
  const choose = (level: BotLevel): void => {
    botLevel.value = level;
  };
  return (
    <div class="add-bot">
      <Choice
        label={t.botLevel}
        hideLabel
        options={site.botLevels}
        value={botLevel.value}
        onChange={choose}
      />
      <Button onClick={() => room.send({ type: "add_bot", level: botLevel.value })}>
        {t.addBot}
      </Button>
    </div>
  );
}

export function SitDown({ room, table }: RoomProps) {
  const free = freeSeats(table) > 0;
  return (
    <>
      <p class="turn-line">{free ? t.watchingFreeSeat : t.watchingFull}</p>
      {free && (
        <Button kind="primary" onClick={() => room.send({ type: "sit" })}>
          {t.sit}
        </Button>
      )}
    </>
  );
}
