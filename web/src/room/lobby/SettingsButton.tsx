import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import type { RoomProps } from "../store/slots";
import { sayWait } from "./Starting";
import { t } from "./texts";

const SettingsDialog = lazy(async () => (await import("./SettingsDialog")).SettingsDialog);

export function SettingsButton({ room, table }: RoomProps) {
  const shown = useSignal(false);
  const open = (): void => {
    shown.value = true;
    sayWait(room);
  };
  return (
    <>
      <Button aria-haspopup="dialog" onClick={open}>
        {t.changeSettings}
      </Button>
      {shown.value && (
        <SettingsDialog room={room} table={table} onClose={() => (shown.value = false)} />
      )}
    </>
  );
}
