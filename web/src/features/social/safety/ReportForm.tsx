import "./report.css";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { reportReasons } from "../../../i18n/reportReasons";
import { api } from "../../../lib/api";
import type { ReportReason, ReportRequest } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { useTask } from "../../../ui/useTask";
import { t } from "./texts";

const MAX_NOTE_CHARS = 500;

export function ReportForm({ player, room }: { player: string; room: string }) {
  const box = useRef<HTMLDivElement>(null);
  const sent = useSignal(false);
  const task = useTask();
  // Each step takes away the button that had the focus.
  useEffect(() => box.current?.focus(), [sent.value]);

  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [reason, note] = [form.get("reason") as ReportReason, String(form.get("note"))];
    void task.run(async () => {
      await api("POST", "/api/reports", { player, room, reason, note } satisfies ReportRequest);
      sent.value = true;
    });
  };
  return (
    <div ref={box} class="report-form" tabIndex={-1}>
      {sent.value ? (
        <Notice tone="success">{t.sent}</Notice>
      ) : (
        <form class="stack" onSubmit={send}>
          <fieldset class="field">
            <legend>{t.reason}</legend>
            {Object.entries(reportReasons).map(([reason, words]) => (
              <label key={reason} class="report-reason">
                <input type="radio" name="reason" value={reason} required />
                {words}
              </label>
            ))}
          </fieldset>
          <Field
            name="note"
            label={t.note}
            hint={t.attached}
            maxLength={MAX_NOTE_CHARS}
            autocomplete="off"
          />
          <Notice tone="error">{task.error}</Notice>
          <Button type="submit" kind="danger" busy={task.busy}>
            {t.send}
          </Button>
        </form>
      )}
    </div>
  );
}
