import "./room.css";
import { useMemo } from "preact/hooks";
import { gameName } from "../games/catalog";
import { plain, roomName } from "../i18n/names";
import type { Gameplay } from "../table/game";
import { type Live, LiveContext } from "../table/live";
import { useTitle } from "../ui/useTitle";
import { Announcer } from "./Announcer";
import { Banners } from "./Banners";
import { Chat } from "./chat/Chat";
import { Remarks } from "./chat/Remarks";
import { Dock } from "./Dock";
import { Lobby, LobbyControls } from "./lobby/Lobby";
import { PlayControls } from "./PlayControls";
import { PlayerDialog } from "./PlayerDialog";
import { Rail } from "./rail/Rail";
import { Result } from "./result/Result";
import { ResultControls } from "./result/ResultControls";
import type { Room } from "./store/room";
import { hidesCode } from "./store/seating";
import { type RoomProps, Slot } from "./store/slots";
import { TopBar } from "./TopBar";
import { TurnClock } from "./TurnClock";
import { t } from "./texts";

/** A room's screen: the top bar, notices, the faces, the cloth, the buttons and the chat. */
export function Frame({ room, table, gameplay }: RoomProps & { gameplay: Gameplay }) {
  const props = { room, table };
  const { phase } = table;
  const duel = table.duel && room.slots.duel;
  const live = useMemo(() => liveIn(room), [room]);
  const given = table.room.settings.name;
  const usual =
    table.room.alone || duel || hidesCode(table) ? gameName(table.game) : t.room(room.code);
  const name = given ? plain(roomName(given)) : usual;
  useTitle(room.yourTurn.value === null ? name : `● ${t.yourTurn}`);
  return (
    <div class="room" data-phase={phase}>
      <TopBar {...props} gameplay={gameplay} />
      <main class="room-main">
        <div class="room-notices">
          <Banners {...props} />
          <Rail {...props} />
        </div>
        <section class="felt-box" aria-label={t.table}>
          <LiveContext.Provider value={live}>
            {phase === "lobby" && (duel ? <duel.Lobby {...props} /> : <Lobby {...props} />)}
            {phase === "playing" && <gameplay.Table table={table} />}
            {phase === "over" && <Result {...props} gameplay={gameplay} />}
          </LiveContext.Provider>
        </section>
        <Dock>
          <Slot of={room.slots.dock} props={props} />
          {phase !== "playing" && duel && <duel.Controls {...props} />}
          {phase === "lobby" && !duel && <LobbyControls {...props} />}
          {phase === "playing" && <PlayControls {...props} gameplay={gameplay} />}
          {phase === "over" && !duel && <ResultControls {...props} />}
        </Dock>
      </main>
      <Chat {...props} />
      <Announcer room={room} gameplay={gameplay} />
      <PlayerDialog {...props} />
    </div>
  );
}

export function liveIn(room: Room): Live {
  return {
    previews: room.previews,
    clock: () => <TurnClock room={room} />,
    face: ({ seat, ...props }) => <room.slots.Face room={room} member={seat.member} {...props} />,
    remarks: (index) => <Remarks room={room} index={index} />,
    openMenu(seat) {
      room.chosenPerson.value = seat;
    },
  };
}
