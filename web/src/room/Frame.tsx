import "./room.css";
import type { Game } from "../table/game";
import { lazy } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { Slot } from "../ui/Slot";
import { useTitle } from "../ui/useTitle";
import { Announcer } from "./Announcer";
import { Chat } from "./chat/Chat";
import { Lobby, LobbyControls } from "./lobby/Lobby";
import { Result, ResultControls } from "./lobby/Result";
import { guidedRoom } from "./open";
import { PlayerDialog } from "./PlayerDialog";
import { type RoomProps, roomSlots } from "./store/slots";
import { TopBar } from "./TopBar";
import { TurnLine } from "./TurnLine";
import { t } from "./texts";

const Coach = lazy(async () => (await import("../features/learn/Coach")).Coach);

/** A room's screen: the top bar, the felt, the buttons under it and the chat. */
export function Frame({ room, table, game }: RoomProps & { game: Game }) {
  const props = { room, table };
  const { phase } = table;
  useTitle(room.yourTurn.value === null ? t.room(room.code) : `● ${t.yourTurn}`);
  return (
    <div class="room" data-phase={phase}>
      <TopBar {...props} />
      <main class="room-main">
        <div class="room-banners">
          <Notice tone="error">{room.status.value === "reconnecting" && t.reconnecting}</Notice>
          {guidedRoom.value === table.room.invite && <Coach {...props} />}
          <Slot of={roomSlots.banners} props={props} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a very short screen it scrolls */}
        <section class="felt-box" aria-label={t.table} tabIndex={0}>
          {phase === "lobby" && <Lobby {...props} />}
          {phase === "playing" && <game.Table table={table} />}
          {phase === "over" && <Result {...props} />}
        </section>
        <div class="dock">
          {phase === "lobby" && <LobbyControls {...props} />}
          {phase === "playing" && <TurnLine {...props} game={game} />}
          {phase === "playing" && table.you !== null && <game.Controls {...props} />}
          {phase === "over" && <ResultControls {...props} />}
        </div>
      </main>
      <Chat {...props} game={game} />
      <Announcer room={room} game={game} />
      <PlayerDialog {...props} />
    </div>
  );
}
