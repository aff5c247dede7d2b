import "./report.css";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { reportReasons } from "../../../i18n/reportReasons";
import { api } from "../../../lib/api";
import { MOST, type ReportReason, type ReportRequest } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { useTask } from "../../../ui/useTask";
import { t } from "./texts";

interface Props {
  player: string;
  /** The code of the room where it happened, if in one. */
  room?: string;
}

/** A button that gives way to the form. */
export function Report(props: Props) {
  const reporting = useSignal(false);
  if (reporting.value) return <ReportForm {...props} />;
  return <Button onClick={() => (reporting.value = true)}>{t.report}</Button>;
}

function ReportForm({ player, room = "" }: Props) {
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
            hint={room ? t.attached : undefined}
            maxLength={MOST.report_characters}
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
