import "./topBar.css";
import { useSignal } from "@preact/signals";
import { gameName } from "../games/catalog";
import { Name, roomName } from "../i18n/names";
import { t as site } from "../i18n/site";
import type { Gameplay } from "../table/game";
import { ProgressLine } from "../table/Progress";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { EveningButton } from "./evening/EveningButton";
import { t } from "./frameTexts";
import { LeaveButton } from "./LeaveButton";
import { hidesCode } from "./store/seating";
import { type RoomProps, Slot } from "./store/slots";

const RoomMenu = lazy(async () => (await import("./RoomMenu")).RoomMenu);

export const SCREEN_ICON = "M3 4h18v12H3zM12 16v4M8 20h8";

export function TopBar({
  room,
  table,
  gameplay,
}: RoomProps & { gameplay: Gameplay | null | undefined }) {
  const dialog = useSignal<"menu" | null>(null);
  const show = (which: typeof dialog.value) => (): void => {
    dialog.value = which;
  };
  const { watching, locked, rated, screen } = table.room;
  const { name } = table.room.settings;
  const isOneOff = table.room.alone || table.duel;
  return (
    <header class="top-bar">
      <LeaveButton room={room} />
      <h1>
        {name ? <Name of={roomName(name)} /> : <span>{gameName(table.game)}</span>}{" "}
        {!isOneOff && !hidesCode(table) && <span class="room-code">{room.code}</span>}
      </h1>
      {table.phase === "playing" && gameplay && <ProgressLine {...gameplay.progress(table)} />}
      <div class="top-facts">
        {rated && table.phase === "playing" && <span class="top-fact rated">{site.rated}</span>}
        {locked && (
          <span class="top-fact" role="img" aria-label={t.locked} title={t.locked}>
            <Icon name="lock" />
          </span>
        )}
        {Boolean(screen?.watching) && (
          <span class="top-fact" role="img" aria-label={t.screenOn} title={t.screenOn}>
            <Icon path={SCREEN_ICON} />
          </span>
        )}
        {watching > 0 && (
          <span class="top-fact" role="img" aria-label={t.watchers(watching)}>
            <Icon name="eye" />
            {watching}
          </span>
        )}
      </div>
      <div class="top-tools">
        <Slot of={room.slots.toolbar} props={{ room, table }} />
        {!isOneOff && <EveningButton room={room} table={table} />}
        <IconButton icon="menu" label={t.menu} onClick={show("menu")} />
      </div>
      {dialog.value === "menu" && <RoomMenu room={room} table={table} onClose={show(null)} />}
    </header>
  );
}
