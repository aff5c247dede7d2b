import { Dialog } from "../../ui/Dialog";
import { t } from "./texts";
import type { Verdict } from "./verdict";

export function DealDialog({ verdict, onClose }: { verdict: Verdict; onClose(): void }) {
  const { notes, deal } = verdict;
  const values = [
    [t.commitment, notes.commitment],
    [t.serverSeed, deal?.server_seed],
    [t.yourSeed, notes.seed],
  ].filter(([, value]) => value);
  return (
    <Dialog title={t.marks[verdict.kind]} onClose={onClose}>
      {verdict.kind === "failed" ? (
        <p>
          {t.faults[verdict.fault]} {t.distrust}
        </p>
      ) : (
        <>
          <p>{t.checked(verdict.cards)}</p>
          <p>{t.seeds[verdict.kind]}</p>
          {verdict.gaps && <p>{t.gaps}</p>}
          <p class="muted">{t.limits}</p>
        </>
      )}
      <dl class="deal-values">
        {values.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
