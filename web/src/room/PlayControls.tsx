import type { Gameplay } from "../table/game";
import { Key } from "../table/Key";
import { useShortcuts } from "../table/shortcuts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Unseated } from "./rail/Unseated";
import type { Room } from "./store/room";
import { type RoomProps, Slot } from "./store/slots";
import { t } from "./texts";

type Props = RoomProps & { gameplay: Gameplay };

/** What is under the felt during a game: your buttons, the way past a scene, or who is awaited. */
export function PlayControls({ room, table: settled, gameplay }: Props) {
  const table = room.shown.value ?? settled;
  const latest = room.table.value ?? table;
  const seat = latest.seats[latest.you ?? -1];
  // Someone who is sitting out may still have a round to finish.
  const plays = table.legal !== null && (!seat?.sitting_out || gameplay.isYourTurn(table));
  // For the guard. Buttons that wait for the answer to a move offer nothing.
  const offer = room.move.value ? undefined : JSON.stringify([table.turn, table.legal]);
  // Also after the scene, so that a late C is not taken for the start of a word.
  useShortcuts({ KeyC: () => room.stage.skip() });
  const usual = plays ? (
    <div class="offer" data-offer={offer}>
      <gameplay.Controls room={room} table={table} />
    </div>
  ) : (
    <Awaited room={room} table={table} />
  );
  return (
    <div class="play-controls" data-game={table.game}>
      {room.stage.scene.value ? (
        <Continue room={room} />
      ) : gameplay.OutOfTurn ? (
        <gameplay.OutOfTurn room={room} table={table}>
          {usual}
        </gameplay.OutOfTurn>
      ) : (
        usual
      )}
      {!seat && <Unseated room={room} table={latest} />}
      {seat?.sitting_out && (
        <div class="dock-note">
          <p role="status">{seat.absent ? t.youWereAway : t.youSitOut}</p>
          <Button kind="primary" onClick={() => room.ask({ type: "sit_out", out: false })}>
            {t.back}
          </Button>
        </div>
      )}
    </div>
  );
}

function Continue({ room }: { room: Room }) {
  return (
    <div class="scene-controls">
      <Button class="continue" kind="quiet" onClick={() => room.stage.skip()}>
        {t.skip}
        <Key name="C" />
        <Icon name="next" />
      </Button>
      <Slot of={room.slots.scene} props={{ room }} />
    </div>
  );
}

function Awaited({ room, table }: RoomProps) {
  // Until the room answers a move, it is not known who is next.
  if (room.move.value) return null;
  const acting = table.seats[table.to_act ?? -1];
  const waitingFor = acting?.connected || acting?.bot ? t.turnOf : t.turnOfAbsent;
  return <p class="turn-line">{acting ? waitingFor(acting) : t.waitingForOthers}</p>;
}
