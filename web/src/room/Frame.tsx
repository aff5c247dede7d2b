import "./room.css";
import { useMemo } from "preact/hooks";
import type { Gameplay } from "../table/game";
import { type Live, LiveContext } from "../table/live";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { Announcer } from "./Announcer";
import { Chat } from "./chat/Chat";
import { ReactionBubble } from "./chat/ReactionBubble";
import { Lobby, LobbyControls } from "./lobby/Lobby";
import { Result, ResultControls } from "./lobby/Result";
import { PlayerDialog } from "./PlayerDialog";
import type { Room } from "./store/room";
import { type RoomProps, Slot } from "./store/slots";
import { TopBar } from "./TopBar";
import { TurnLine } from "./TurnLine";
import { t } from "./texts";

/** A room's screen: the top bar, the felt, the buttons under it and the chat. */
export function Frame({ room, table, gameplay }: RoomProps & { gameplay: Gameplay }) {
  const props = { room, table };
  const { phase } = table;
  const live = useMemo(() => liveIn(room), [room]);
  useTitle(room.yourTurn.value === null ? t.room(room.code) : `● ${t.yourTurn}`);
  return (
    <div class="room" data-phase={phase}>
      <TopBar {...props} />
      <main class="room-main">
        <div class="room-banners">
          <Notice tone="error">{room.status.value === "reconnecting" && t.reconnecting}</Notice>
          <Slot of={room.slots.banners} props={props} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a very short screen it scrolls */}
        <section class="felt-box" aria-label={t.table} tabIndex={0}>
          <LiveContext.Provider value={live}>
            {phase === "lobby" && <Lobby {...props} />}
            {phase === "playing" && <gameplay.Table table={table} />}
            {phase === "over" && <Result {...props} />}
          </LiveContext.Provider>
        </section>
        <div class="dock">
          {phase === "lobby" && <LobbyControls {...props} />}
          {phase === "playing" && <TurnLine {...props} gameplay={gameplay} />}
          {phase === "playing" && table.you !== null && <gameplay.Controls {...props} />}
          {phase === "over" && <ResultControls {...props} />}
        </div>
      </main>
      <Chat {...props} gameplay={gameplay} />
      <Announcer room={room} gameplay={gameplay} />
      <PlayerDialog {...props} />
    </div>
  );
}

function liveIn(room: Room): Live {
  return {
    previews: room.previews,
    secondsLeft: () => room.secondsLeft(),
    face: (props) => <room.slots.Face room={room} {...props} />,
    reaction: (index) => <ReactionBubble room={room} index={index} />,
    openMenu(seat) {
      room.chosenPerson.value = seat;
    },
  };
}
