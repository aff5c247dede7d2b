import { TableView } from "../../games/parts";
import { bare } from "../../i18n/names";
import { Button } from "../../ui/Button";
import type { Frame } from "./frames";
import { t } from "./texts";

interface Props {
  frames: Frame[];
  at: number;
  go(to: number): void;
}

/** A past game on the table, a frame at a time. */
export function Replay({ frames, at, go }: Props) {
  const frame = frames[at];
  if (!frame) return null;
  const to = (other: number) => frames[other] && (() => go(other));
  return (
    <section class="stack replay" aria-label={t.replay}>
      <TableView table={frame.table} />
      <div class="replay-controls">
        <StepButton icon="back" label={t.previous} go={to(at - 1)} />
        <input
          type="range"
          aria-label={t.position}
          aria-valuetext={t.stepOf(at + 1, frames.length)}
          max={frames.length - 1}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{t.stepOf(at + 1, frames.length)}</span>
        <StepButton icon="next" label={t.next} go={to(at + 1)} />
      </div>
      <div class="replay-caption" role="status">
        {frame.lines.map((line) => (
          <p key={bare(line)}>{line}</p>
        ))}
      </div>
    </section>
  );
}

interface StepProps {
  icon: "back" | "next";
  label: string;
  /** Undefined at the end of the way, where the button keeps the focus. */
  go: (() => void) | undefined;
}

export function StepButton({ icon, label, go }: StepProps) {
  return <Button icon={icon} aria-label={label} title={label} aria-disabled={!go} onClick={go} />;
}
