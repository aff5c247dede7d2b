import { useSignal } from "@preact/signals";
import { SettingsForm } from "../../games/SettingsForm";
import { wordRefusal } from "../../i18n/refusals";
import type { Refusal, SettingsRequest } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { present } from "../store/seating";
import type { RoomProps } from "../store/slots";
import { StartsSoon, sayWait } from "./Starting";
import { t } from "./texts";

/** A host who is filling in the form says so again once the start is this near. */
const NEAR_SECONDS = 20;

/** The host changes the game, seats, clock and rules. */
export function SettingsDialog({ room, table, onClose }: RoomProps & { onClose(): void }) {
  const refusal = useSignal<Refusal | null>(null);
  const stillHere = (): void => {
    const ms = table.room.starts_in_ms;
    if (ms !== null && room.secondsLeftOf(ms) < NEAR_SECONDS) sayWait(room);
  };
  // The form stays until the room has taken it, so that no edit is lost.
  const save = async (request: SettingsRequest): Promise<void> => {
    const refused = await room.ask({ type: "settings", ...request });
    refusal.value = refused;
    if (!refused) onClose();
  };
  const waits = room.status.value !== "open" && room.requests.pending("settings");
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <StartsSoon room={room} />
      <div onInput={stillHere}>
        <SettingsForm
          game={table.game}
          current={table.room.settings}
          inPerson={table.room.in_person ?? false}
          seated={present(table)}
          submitLabel={t.saveSettings}
          error={waits ? t.offline : refusal.value && wordRefusal(refusal.value)}
          onSubmit={save}
        />
      </div>
    </Dialog>
  );
}
