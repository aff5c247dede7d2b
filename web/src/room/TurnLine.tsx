import type { Gameplay } from "../table/game";
import { Key } from "../table/Key";
import { useShortcuts } from "../table/shortcuts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { RoomProps } from "./store/slots";
import { t } from "./texts";

/** Whose turn it is, or during a scene the way past it. */
export function TurnLine({ room, table, gameplay }: RoomProps & { gameplay: Gameplay }) {
  const skip = (): void => room.stage.skip();
  useShortcuts(room.stage.scene.value ? { KeyC: skip } : {});
  if (room.stage.scene.value) {
    return (
      <div class="turn-line">
        <Button kind="quiet" small onClick={skip}>
          {t.skip}
          <Key name="C" />
          <Icon name="next" />
        </Button>
      </div>
    );
  }
  const yours = gameplay.isYourTurn(table);
  const acting = table.seats[table.to_act ?? -1];
  const waitingFor = acting?.connected || acting?.bot ? t.turnOf : t.turnOfAbsent;
  return (
    <p class={yours ? "turn-line yours" : "turn-line"}>
      {table.you === null && `${t.watching} · `}
      {yours ? t.yourTurn : acting ? waitingFor(acting.nickname) : t.waitingForOthers}
    </p>
  );
}
