import "./room.css";
import { useMemo } from "preact/hooks";
import { gameName } from "../games/catalog";
import { plain, roomName } from "../i18n/names";
import type { Gameplay } from "../table/game";
import { LiveContext } from "../table/live";
import { useTitle } from "../ui/useTitle";
import { Chat } from "./chat/Chat";
import { Dock } from "./Dock";
import { t } from "./frameTexts";
import { Lobby, LobbyControls } from "./lobby/Lobby";
import { hidesCode } from "./store/seating";
import { type RoomProps, Slot } from "./store/slots";
import { TopBar } from "./TopBar";

export type Parts = typeof import("./rest");

interface Props extends RoomProps {
  /** Only a lobby is drawn before these two have come. */
  gameplay: Gameplay | null | undefined;
  parts: Parts | undefined;
}

/** A room's screen: the top bar, notices, the faces, the cloth, the buttons and the chat. */
export function Frame({ room, table, gameplay, parts }: Props) {
  const props = { room, table };
  const { phase } = table;
  const duel = table.duel && room.slots.duel;
  const isWhole = gameplay && parts;
  const live = useMemo(() => parts?.liveIn(room) ?? null, [room, parts]);
  const given = table.room.settings.name;
  const usual =
    table.room.alone || duel || hidesCode(table) ? gameName(table.game) : t.room(room.code);
  const name = given ? plain(roomName(given)) : usual;
  return (
    <div class="room" data-phase={phase}>
      <Title room={room} name={name} />
      <TopBar {...props} gameplay={gameplay} />
      <main class="room-main">
        <div class="room-notices">
          {parts && <parts.Banners {...props} />}
          {parts && <parts.Rail {...props} />}
        </div>
        <section class="felt-box" aria-label={t.table}>
          <LiveContext.Provider value={live}>
            {phase === "lobby" && (duel ? <duel.Lobby {...props} /> : <Lobby {...props} />)}
            {phase === "playing" && isWhole && <Playing {...props} gameplay={gameplay} />}
            {phase === "over" && isWhole && <parts.Result {...props} gameplay={gameplay} />}
          </LiveContext.Provider>
        </section>
        <Dock room={room} guard={parts?.guardMoves}>
          <Slot of={room.slots.dock} props={props} />
          {phase !== "playing" && duel && <duel.Controls {...props} />}
          {phase === "lobby" && !duel && <LobbyControls {...props} Unseated={parts?.Unseated} />}
          {phase === "playing" && isWhole && <parts.PlayControls {...props} gameplay={gameplay} />}
          {phase === "over" && !duel && isWhole && <parts.ResultControls {...props} />}
        </Dock>
      </main>
      <Chat {...props} Line={parts?.LogLine} />
      {isWhole && <parts.Announcer room={room} gameplay={gameplay} />}
      {isWhole && <parts.PlayerDialog {...props} />}
    </div>
  );
}

// These two follow your unanswered move by themselves, so that it does not redraw the whole frame.

function Playing({ room, table, gameplay }: RoomProps & { gameplay: Gameplay }) {
  return <gameplay.Table table={room.shown.value ?? table} settled={table} />;
}

function Title({ room, name }: { room: RoomProps["room"]; name: string }) {
  useTitle(room.yourTurn.value === null ? name : `● ${t.yourTurn}`);
  return null;
}
