// The little that every room loads for the big screen. The rest comes once there is a link, or a wish for one.

import { useSignal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { isHost } from "../../room/store/seating";
import type { RoomProps } from "../../room/store/slots";
import { SCREEN_ICON } from "../../room/TopBar";
import { t } from "../../room/texts";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";

const CardsBanner = lazy(async () => (await import("./inRoom")).CardsBanner);
const ScreenDialog = lazy(async () => (await import("./inRoom")).ScreenDialog);

export function ScreenBanners({ room }: RoomProps) {
  const table = room.table.value;
  return table?.room.screen ? <CardsBanner room={room} table={table} /> : null;
}

/** `Camera` is the call's switch, which goes beside the one for cards. */
export function screenInMenu(Camera: ComponentType<RoomProps>): FunctionComponent<RoomProps> {
  return ({ room }) => {
    const shown = useSignal(false);
    const table = room.table.value;
    if (!table || !(isHost(table) || table.room.screen)) return null;
    return (
      <>
        <Button aria-haspopup="dialog" onClick={() => (shown.value = true)}>
          <Icon path={SCREEN_ICON} />
          {t.bigScreen}
        </Button>
        {shown.value && (
          <ScreenDialog room={room} table={table} onClose={() => (shown.value = false)}>
            <Camera room={room} table={table} />
          </ScreenDialog>
        )}
      </>
    );
  };
}
