import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { timeOf } from "../../i18n";
import { Name } from "../../i18n/names";
import { reportReasons } from "../../i18n/reportReasons";
import { orNameless } from "../../i18n/site";
import type { Report, ReportsPage } from "../../protocol";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { AccountCard } from "./AccountCard";
import { admin, changedAccounts } from "./admin";
import { t } from "./texts";

export function Reports({ closed }: { closed: boolean }) {
  const shown = useSignal<ReportsPage | null>(null);
  const task = useTask();
  const loadMore = () =>
    task.run(async () => {
      const before = shown.value ? `&before=${shown.value.next}` : "";
      const page = await admin<ReportsPage>("GET", `reports?closed=${Number(closed)}${before}`);
      if (!shown.value) changedAccounts.value = {};
      shown.value = { ...page, reports: [...(shown.value?.reports ?? []), ...page.reports] };
    });
  useEffect(() => void loadMore(), []);
  const close = (id: number) =>
    task.run(async () => {
      await admin("POST", `reports/${id}/close`);
      shown.value &&= { ...shown.value, reports: shown.value.reports.filter((it) => it.id !== id) };
    });

  return (
    <>
      <Notice tone="error">{task.error}</Notice>
      <Notice>{shown.value?.reports.length === 0 && !shown.value.next && t.noReports}</Notice>
      {shown.value?.reports.map((report) => (
        <article key={report.id} class="panel">
          <AccountCard account={report.accused} />
          <Complaint report={report} />
          {!closed && (
            <Button busy={task.busy} onClick={() => close(report.id)}>
              {t.closeReport}
            </Button>
          )}
        </article>
      ))}
      {shown.value?.next && (
        <Button busy={task.busy} onClick={loadMore}>
          {t.older}
        </Button>
      )}
    </>
  );
}

function Complaint({ report }: { report: Report }) {
  const { accused, accused_as, chat } = report;
  return (
    <div class="stack admin-complaint">
      <p class="entry-words">
        <b>{reportReasons[report.reason]}</b>
        <span class="muted">
          {t.reportedBy(orNameless(report.reporter))} · {timeOf(report.created_at)}
        </span>
      </p>
      {report.note && <blockquote dir="auto">{report.note}</blockquote>}
      {accused_as && accused_as !== accused.player.nickname && (
        <p>{t.calledThen({ nickname: accused_as })}</p>
      )}
      {!report.accused_in_room && <p>{t.notInRoom}</p>}
      {chat.length === 0 ? (
        report.accused_in_room && <p class="muted">{t.noChat}</p>
      ) : (
        <ol class="plain-list" aria-label={t.chat}>
          {chat.map(({ player, nickname, text, setting }, position) => (
            <li key={position}>
              <b>
                <Name of={{ nickname }} />
              </b>{" "}
              {setting && <span class="muted">({t.wrote[setting]}) </span>}
              {player === accused.player.id ? <mark dir="auto">{text}</mark> : <bdi>{text}</bdi>}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
