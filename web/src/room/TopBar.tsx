import { useSignal } from "@preact/signals";
import { gameName } from "../games/catalog";
import { navigate } from "../lib/router";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { RoomMenu } from "./RoomMenu";
import type { Room } from "./store/room";
import { type RoomProps, Slot } from "./store/slots";
import { t } from "./texts";

export function TopBar({ room, table }: RoomProps) {
  const dialog = useSignal<"menu" | "leave" | null>(null);
  const show = (which: typeof dialog.value) => (): void => {
    dialog.value = which;
  };
  const leave = (): void => {
    dialog.value = null;
    if (!room.send({ type: "leave" })) navigate("/");
  };
  const warning = leaveWarning(room);
  const { watching, locked } = table.room;
  return (
    <header class="top-bar">
      <IconButton
        icon="leave"
        label={t.leave}
        class="leave"
        onClick={warning ? show("leave") : leave}
      />
      <h1>
        <span>{gameName(table.game)}</span> <span class="room-code">{room.code}</span>
      </h1>
      {locked && (
        <span class="top-fact" role="img" aria-label={t.locked} title={t.locked}>
          <Icon name="lock" />
        </span>
      )}
      {watching > 0 && (
        <span class="top-fact" role="img" aria-label={t.watchers(watching)}>
          <Icon name="eye" />
          {watching}
        </span>
      )}
      <div class="top-tools">
        <Slot of={room.slots.toolbar} props={{ room, table }} />
        <IconButton icon="menu" label={t.menu} onClick={show("menu")} />
      </div>
      {dialog.value === "menu" && <RoomMenu room={room} table={table} onClose={show(null)} />}
      {dialog.value === "leave" && (
        <Dialog title={t.leaveTitle} onClose={show(null)}>
          <p>{warning}</p>
          <div class="dock-row">
            <Button onClick={show(null)}>{t.stay}</Button>
            <Button kind="danger" onClick={leave}>
              {t.leaveGame}
            </Button>
          </div>
        </Dialog>
      )}
    </header>
  );
}

/** What leaving would cost now; null when it costs nothing. */
function leaveWarning(room: Room): string | null {
  const latest = room.table.value;
  if (latest?.phase !== "playing" || latest.you === null) return null;
  return room.gameplays[latest.game].leaveWarning(latest);
}
