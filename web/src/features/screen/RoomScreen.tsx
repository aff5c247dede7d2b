import { useMemo } from "preact/hooks";
import { gameName } from "../../games/catalog";
import { Name, roomName } from "../../i18n/names";
import { roomPath } from "../../lib/roomAddress";
import type { Table } from "../../protocol";
import { Hold } from "../../room/Banners";
import { liveIn } from "../../room/Frame";
import { ForfeitLine } from "../../room/lobby/Forfeit";
import { SettingTags } from "../../room/lobby/SettingTags";
import { t as lobby } from "../../room/lobby/texts";
import { Result } from "../../room/result/Result";
import type { Room } from "../../room/store/room";
import { freeSeats, present } from "../../room/store/seating";
import { Felt } from "../../table/Felt";
import { type Live, LiveContext } from "../../table/live";
import { ProgressLine } from "../../table/Progress";
import { Seat } from "../../table/Seat";
import { Blank, Door, ScreenBar } from "./ScreenPage";
import { t } from "./texts";
import { type Kit, useWatched } from "./watch";

export function RoomScreen({ secret, kit }: { secret: string; kit: Kit }) {
  const room = useWatched(secret, kit);
  if (!room) return null;
  const [status, table] = [room.status.value, room.shown.value];
  if (!table || (status !== "open" && status !== "reconnecting")) {
    return <Blank status={status} refusal={room.refusal.value} />;
  }
  // A scene's table is an old one, and the host may have hidden the code since.
  const { code, invite, locked, alone, starting, settings } = (room.table.value ?? table).room;
  const isOpen = code !== "" && !locked && !alone && !starting;
  const showsDoor = isOpen && table.phase === "lobby";
  return (
    <>
      <ScreenBar status={status}>
        <h1>{settings.name ? <Name of={roomName(settings.name)} /> : gameName(table.game)}</h1>
        <TableFacts room={room} />
        {isOpen && !showsDoor && (
          <p class="screen-code">
            {location.host} <b>{code}</b>
          </p>
        )}
      </ScreenBar>
      <div class="screen-body">
        {showsDoor && (
          <Door path={roomPath({ code, invite })}>
            <p class="screen-code">
              {location.host} <b>{code}</b>
            </p>
          </Door>
        )}
        <ScreenTable room={room} />
      </div>
    </>
  );
}

/** For the bar: how far the game has come, and whether its cards are live. */
export function TableFacts({ room }: { room: Room }) {
  const [table, gameplay] = [room.shown.value, room.gameplay.value];
  if (!table || !gameplay) return null;
  return (
    <>
      {table.phase === "playing" && <ProgressLine {...gameplay.progress(table)} />}
      {room.table.value?.room.screen?.live && gameplay.foreheadCard && (
        <p class="screen-flag live" role="status">
          {t.liveCards}
        </p>
      )}
    </>
  );
}

/** A room's faces and cloth, as its players have them but with nothing to press. */
export function ScreenTable({ room }: { room: Room }) {
  const live = useMemo((): Live => ({ ...liveIn(room), openMenu: null }), [room]);
  const [table, gameplay] = [room.shown.value, room.gameplay.value];
  if (!table || !gameplay) return null;
  return (
    <div class="screen-table" data-phase={table.phase}>
      <Hold room={room} />
      <LiveContext.Provider value={live}>
        {table.phase === "lobby" && <Arrivals table={table} />}
        {table.phase === "playing" && <gameplay.Table table={table} />}
        {table.phase === "over" && <Result room={room} table={table} gameplay={gameplay} />}
      </LiveContext.Provider>
    </div>
  );
}

function Arrivals({ table }: { table: Table }) {
  const seat = (index: number) => (
    <Seat table={table} index={index} status={table.seats[index]?.ready ? lobby.isReady : null} />
  );
  const spare = freeSeats(table) > 0 && !table.room.starting;
  return (
    <Felt
      table={table}
      seat={seat}
      spare={spare && <p class="free-seat">{t.freeSeats(freeSeats(table))}</p>}
      class="lobby"
    >
      <h2>{lobby.seated(present(table), table.room.settings.max_players)}</h2>
      <SettingTags table={table} />
      <ForfeitLine table={table} />
    </Felt>
  );
}
