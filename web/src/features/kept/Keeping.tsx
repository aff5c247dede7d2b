import "./kept.css";
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { fits, TextField } from "../../games/TextField";
import { api, Refused } from "../../lib/api";
import { KEPT, type PastEvenings, type Table } from "../../protocol";
import { Scores } from "../../room/evening/Scores";
import { InviteButtons } from "../../room/lobby/Invite";
import { isHost } from "../../room/store/seating";
import type { RoomProps } from "../../room/store/slots";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LoadError } from "../../ui/LoadError";
import { Notice } from "../../ui/Notice";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";
import { keptPath } from "./paths";
import { Removal } from "./Removal";
import { t } from "./texts";

const BOOKMARK = "M6 4h12v17l-6-5-6 5z";

const mayKeep = (table: Table): boolean =>
  isHost(table) && !table.room.rated && !table.room.alone && !table.room.in_person;

/** For the room's menu. */
export function KeepInMenu({ room, table }: RoomProps) {
  if (table.room.kept) return <Kept table={table} />;
  return mayKeep(table) ? <Offer room={room} table={table} /> : null;
}

/** For the result. Its dialog stays once the room is kept, to hand out the link. */
export function KeepOnResult({ room, table }: RoomProps) {
  const shown = useSignal(false);
  const { kept } = table.room;
  return (
    <>
      {!kept && mayKeep(table) && room.status.value !== "left" && (
        <Button small kind="quiet" aria-haspopup="dialog" onClick={() => (shown.value = true)}>
          <Icon path={BOOKMARK} />
          {t.keepBriefly}
        </Button>
      )}
      {shown.value && (
        <Dialog title={t.keepBriefly} onClose={() => (shown.value = false)}>
          <div class="keep-dialog stack">
            {kept ? <Kept table={table} /> : <Offer room={room} table={table} kind="primary" />}
            {kept && <InviteButtons table={table} />}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** For under the score of the evening, where the past ones follow it. */
export function KeepUnderScore({ room, table }: RoomProps) {
  if (table.room.in_person) return null;
  if (table.room.kept) return <Kept table={table} withStandings />;
  return isHost(table) ? (
    <Offer room={room} table={table} />
  ) : (
    <p class="field-note">{t.hostCanKeep}</p>
  );
}

function Offer({ room, table, kind = "plain" }: RoomProps & { kind?: "plain" | "primary" }) {
  const task = useTask();
  const terms = useId();
  const given = table.room.settings.name ?? "";
  const name = useSignal(given);
  const keep = (event: Event): void => {
    event.preventDefault();
    if (!fits("name", name.value)) return;
    void task.run(async () => {
      const refusal =
        name.value !== given && (await room.ask({ type: "settings", name: name.value }));
      if (refusal) throw new Refused(refusal);
      await api("PUT", `/api/rooms/${table.room.code}/kept`);
    });
  };
  return (
    <form class="keeping stack" onSubmit={keep}>
      <TextField setting="name" value={name.value} onChange={(text) => (name.value = text)} />
      <Button type="submit" kind={kind} busy={task.busy} aria-describedby={terms}>
        {t.keep}
      </Button>
      <p id={terms} class="field-note">
        {t.keepPitch} {t.limits(KEPT.rooms, KEPT.days)}
      </p>
      <Notice tone="error">{task.error}</Notice>
    </form>
  );
}

function Kept({ table, withStandings }: { table: Table; withStandings?: boolean }) {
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
