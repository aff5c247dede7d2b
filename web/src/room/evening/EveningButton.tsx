import { useSignal } from "@preact/signals";
import { IconButton } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import type { RoomProps } from "../store/slots";
import { t } from "./texts";

const EveningDialog = lazy(async () => (await import("./Evening")).EveningDialog);

/** For the top bar. */
export function EveningButton(props: RoomProps) {
  const shown = useSignal(false);
  return (
    <>
      <IconButton
        icon="trophy"
        label={t.title}
        aria-haspopup="dialog"
        onClick={() => (shown.value = true)}
      />
      {shown.value && <EveningDialog {...props} onClose={() => (shown.value = false)} />}
    </>
  );
}
