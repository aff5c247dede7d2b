import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { brand } from "../../lib/brand";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useTick } from "../../ui/useTick";
import { dateOf, FIVE, minutesToDay, streakOf } from "./days";
import { record } from "./record";
import { t } from "./texts";
import { dayAt, now } from "./today";

export function Result({
  day,
  marks,
  onToday,
}: {
  day: number;
  marks: boolean[];
  onToday(): void;
}) {
  useTick(10_000);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const { days, owner } = record.value;
  const today = dayAt(now());
  const streak = days[day] ? streakOf(record.value, now()) : 0;
  const score = marks.filter(Boolean).length;
  const line = [
    t.line(brand.name, day),
    `${score}/${FIVE}`,
    marks.map((right) => (right ? "✅" : "❌")).join(""),
    ...(streak > 1 ? [`🔥${streak}`] : []),
    `${location.origin}/daily${day < today ? `/${dateOf(day)}` : ""}`,
  ].join(" ");
  // After a flight west, tomorrow's may be done already.
  const minutes = minutesToDay(today + (days[today + 1] ? 2 : 1), now());
  return (
    <section class="panel daily-result">
      <h2 ref={heading} tabIndex={-1}>
        {t.score(score)}
      </h2>
      {streak > 0 && <p class="daily-streak">{t.streak(streak)}</p>}
      <Share line={line} />
      {days[today] || day === today ? (
        <p>{t.nextIn(Math.floor(minutes / 60), minutes % 60)}</p>
      ) : (
        <a class="button primary" href="/daily" onClick={onToday}>
          {t.toToday}
        </a>
      )}
      <div class="row">
        <a class="button" href="/">
          {t.playGame}
        </a>
        {day > 1 && (
          <a class="button" href={`/daily/${dateOf(day - 1)}`}>
            {t.dayBefore}
          </a>
        )}
      </div>
      {!owner && streak > 0 && <small class="muted">{t.onThisDevice}</small>}
    </section>
  );
}

function Share({ line }: { line: string }) {
  const shown = useRef<HTMLParagraphElement>(null);
  const copied = useSignal<boolean | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(line);
      copied.value = true;
    } catch {
      // Plain http has no clipboard, and a messenger's own browser may refuse it.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      copied.value = false;
    }
  };
  const share = (): Promise<void> =>
    navigator.share({ text: line }).catch(async (error: Error) => {
      if (error.name !== "AbortError") await copy();
    });
  return (
    <>
      <p class="daily-line" ref={shown} translate={false}>
        {line}
      </p>
      <div class="row">
        <Button kind="primary" icon={copied.value ? "check" : "copy"} onClick={copy}>
          <span aria-live="polite">{copied.value ? t.copied : t.copy}</span>
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            {t.share}
          </Button>
        )}
      </div>
      <Notice>{copied.value === false && t.copyByHand}</Notice>
    </>
  );
}
