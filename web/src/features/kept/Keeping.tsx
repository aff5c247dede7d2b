import "./kept.css";
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { api } from "../../lib/api";
import { KEPT, type PastEvenings } from "../../protocol";
import { Scores } from "../../room/evening/Scores";
import { isHost } from "../../room/store/seating";
import type { RoomProps } from "../../room/store/slots";
import { Button } from "../../ui/Button";
import { LoadError } from "../../ui/LoadError";
import { Notice } from "../../ui/Notice";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";
import { keptPath } from "./paths";
import { Removal } from "./Removal";
import { t } from "./texts";

/** For the room's menu. */
export function KeepInMenu({ table }: RoomProps) {
  if (table.room.kept) return <Kept table={table} />;
  return isHost(table) && !table.room.rated && !table.room.alone ? <Offer table={table} /> : null;
}

/** For under the score of the evening, where the past ones follow it. */
export function KeepUnderScore({ table }: RoomProps) {
  if (table.room.kept) return <Kept table={table} withStandings />;
  return isHost(table) ? <Offer table={table} /> : <p class="field-note">{t.hostCanKeep}</p>;
}

type Props = Pick<RoomProps, "table">;

function Offer({ table }: Props) {
  const task = useTask();
  const terms = useId();
  const keep = () => task.run(() => api("PUT", `/api/rooms/${table.room.code}/kept`));
  return (
    <div class="keeping stack">
      <Button busy={task.busy} aria-describedby={terms} onClick={keep}>
        {t.keep}
      </Button>
      <p id={terms} class="field-note">
        {t.keepPitch} {t.limits(KEPT.rooms, KEPT.days)}
      </p>
      <Notice tone="error">{task.error}</Notice>
    </div>
  );
}

function Kept({ table, withStandings }: Props & { withStandings?: boolean }) {
  const path = keptPath(table.room);
  const past = useLoaded(path, () => api<PastEvenings>("GET", path));
  const asking = useSignal(false);
  const { mine, owner, standings } = past.value ?? {};
  return (
    <>
      {withStandings &&
        standings &&
        (standings.length > 0 ? (
          <Scores caption={t.pastEvenings} scores={standings} />
        ) : (
          <p class="field-note">{t.firstEvening}</p>
        ))}
      <div class="keeping row">
        <p role="status">
          <b>{mine ? t.keptByYou : owner ? t.keptBy({ nickname: owner }) : t.kept}</b>{" "}
          <span class="field-note">{t.keptNote(KEPT.days)}</span>
        </p>
        {mine && (
          <Button small onClick={() => (asking.value = true)}>
            {t.stopKeeping}
          </Button>
        )}
      </div>
      <LoadError of={past} />
      {asking.value && (
        <Removal
          title={t.stopKeeping}
          warning={t.stopWarning}
          yes={t.delete}
          path={path}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}
