import { gameName } from "../../games/catalog";
import { Name, roomName } from "../../i18n/names";
import { roomPath } from "../../lib/roomAddress";
import { Blank, Door, ScreenBar } from "../../room/screen/ScreenPage";
import { ScreenTable, TableFacts } from "../../room/screen/ScreenTable";
import { type Kit, useWatched } from "../../room/screen/watch";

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
  const typed = (
    <p class="screen-code">
      {location.host} <b>{code}</b>
    </p>
  );
  return (
    <>
      <ScreenBar status={status}>
        <h1>{settings.name ? <Name of={roomName(settings.name)} /> : gameName(table.game)}</h1>
        <TableFacts room={room} />
        {isOpen && !showsDoor && typed}
      </ScreenBar>
      <div class="screen-body">
        {showsDoor && <Door path={roomPath({ code, invite })}>{typed}</Door>}
        <ScreenTable room={room} />
      </div>
    </>
  );
}
