import type { ComponentChildren, ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { Table } from "../../protocol";
import { Felt } from "../../table/Felt";
import { type Live, LiveContext } from "../../table/live";
import { ProgressLine } from "../../table/Progress";
import { Seat } from "../../table/Seat";
import { Hold } from "../Banners";
import { liveIn } from "../liveIn";
import { ForfeitLine } from "../lobby/Forfeit";
import { SettingTags } from "../lobby/SettingTags";
import { t as lobby } from "../lobby/texts";
import { Result } from "../result/Result";
import type { Room } from "../store/room";
import { freeSeats, present } from "../store/seating";
import type { RoomProps } from "../store/slots";
import { t } from "./texts";

/** A screen that is cut off could not hear a player's Stop, so it covers its live cards. */
function tableOf(room: Room): Table | null {
  const table = room.shown.value;
  if (room.status.value === "open" || table?.phase !== "playing") return table;
  return { ...table, seats: table.seats.map((it) => ("card" in it ? { ...it, card: null } : it)) };
}

/** For the bar: how far the game has come, and whether its cards are live. */
export function TableFacts({ room }: { room: Room }) {
  const [table, gameplay] = [tableOf(room), room.gameplay.value];
  if (!table || !gameplay) return null;
  return (
    <>
      {table.phase === "playing" && <ProgressLine {...gameplay.progress(table)} />}
      {room.status.value === "open" &&
        room.table.value?.room.screen?.live &&
        gameplay.foreheadCard && (
          <p class="screen-flag live" role="status">
            {t.liveCards}
          </p>
        )}
    </>
  );
}

interface Props {
  room: Room;
  Lobby?: ComponentType<RoomProps>;
  /** Over the faces. */
  children?: ComponentChildren;
}

/** A room's faces and cloth, as its players have them but with nothing to press. */
export function ScreenTable({ room, Lobby = Arrivals, children }: Props) {
  const live = useMemo((): Live => ({ ...liveIn(room), openMenu: null }), [room]);
  const [table, gameplay] = [tableOf(room), room.gameplay.value];
  if (!table || !gameplay) return null;
  return (
    <div class="screen-table" data-phase={table.phase}>
      <div class="screen-notices">
        <Hold room={room} />
        {children}
      </div>
      <LiveContext.Provider value={live}>
        {table.phase === "lobby" && <Lobby room={room} table={table} />}
        {table.phase === "playing" && <gameplay.Table table={table} />}
        {table.phase === "over" && <Result room={room} table={table} gameplay={gameplay} />}
      </LiveContext.Provider>
    </div>
  );
}

function Arrivals({ table }: RoomProps) {
  const seat = (index: number) => (
    <Seat table={table} index={index} status={table.seats[index]?.ready ? lobby.isReady : null} />
  );
  const spare = freeSeats(table) > 0;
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
