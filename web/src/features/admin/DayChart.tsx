import { language } from "../../i18n";
import type { Day } from "../../protocol";
import { t } from "./statusTexts";

export const count = (number: number): string => number.toLocaleString(language.value);

function date(day: Day | undefined): string {
  const style = { month: "short", day: "numeric", timeZone: "UTC" } as const;
  return new Date((day?.starts_at ?? 0) * 1000).toLocaleDateString(language.value, style);
}

/** One bar a day, on a scale of its own. */
export function DayChart({ days, series }: { days: Day[]; series: keyof typeof t.series }) {
  const most = Math.max(...days.map((day) => day[series]));
  return (
    <figure class="day-chart">
      <figcaption class="status-line">
        {t.series[series]} <span class="muted">{t.most(count(most))}</span>
      </figcaption>
      <div class="day-bars">
        {days.map((day) => {
          const label = `${date(day)}: ${count(day[series])}`;
          return (
            <div key={day.starts_at} role="img" aria-label={label} title={label}>
              <div class="day-bar" style={{ height: `${(100 * day[series]) / (most || 1)}%` }} />
            </div>
          );
        })}
      </div>
      <div class="status-line field-note" aria-hidden="true">
        <span>{date(days[0])}</span>
        <span>{date(days.at(-1))}</span>
      </div>
    </figure>
  );
}
