import "./chart.css";
import "./improvement.css";
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { api, isRefused } from "../../lib/api";
import type { Improvement as Answer, CommonMistake, StudiedDuel } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";
import { t } from "./improvementTexts";
import { when } from "./texts";

const FEWEST_BARS = 3;
/** As many as the server's `latest` covers. */
const LATEST = 10;

/** For your own profile. It draws nothing until you have a duel, or while you are playing people. */
export function Improvement() {
  const heading = useId();
  const answer = useSignal<Answer | null>(null);
  const loading = useLoaded("", async (isWanted) => {
    try {
      do answer.value = await api<Answer>("GET", "/api/me/improvement");
      while (answer.value.more && isWanted());
    } catch (error) {
      if (!isRefused(error, "game_under_way")) throw error;
      answer.value = null;
    }
  });
  if (answer.value?.latest == null) return <LoadError of={loading} />;
  const { duels, latest, earlier, mistake, more } = answer.value;
  return (
    <section class="panel improvement" aria-labelledby={heading} aria-busy={more && !loading.error}>
      <h2 id={heading}>{t.title}</h2>
      <dl>
        {earlier !== null && (
          <div>
            <dt>{t.earlier(LATEST)}</dt>
            <dd>{earlier.toFixed(2)}</dd>
          </div>
        )}
        <div>
          <dt>{t.latest(Math.min(LATEST, duels.length))}</dt>
          <dd class="improvement-figure">{latest.toFixed(2)}</dd>
        </div>
      </dl>
      {duels.length >= FEWEST_BARS && <Bars duels={duels} />}
      <small>{more && !loading.error ? t.studying : t.hint}</small>
      {mistake ? <Lesson {...mistake} duels={duels} /> : !more && <p>{t.noMistakes}</p>}
      <LoadError of={loading} />
    </section>
  );
}

/** A bar a duel; a screen reader gets a table. */
function Bars({ duels }: { duels: StudiedDuel[] }) {
  const sorted = duels.map(({ chips }) => chips).sort((a, b) => b - a);
  const [most = 0, median = 0] = [sorted[0], sorted[sorted.length >> 1]];
  // One rash all-in in a short duel must not flatten every other bar.
  const top = 2 ** Math.ceil(Math.log2(Math.max(0.5, Math.min(most, 3 * median))));
  return (
    <>
      <div class="chart" aria-hidden="true">
        <div class="chart-y">
          <span>{most > top ? `${top}+` : top}</span>
          <span>{top / 2}</span>
          <span>0</span>
        </div>
        <div class="duel-bars">
          {duels.map(({ id, chips }, at) => (
            <span
              key={id}
              class={at < duels.length - LATEST ? "earlier" : undefined}
              style={{ height: `${100 * Math.min(1, chips / top)}%` }}
            />
          ))}
        </div>
        <div class="chart-x">
          <span>{t.oldest(duels.length - 1)}</span>
          <span>{t.newest}</span>
        </div>
      </div>
      <div class="visually-hidden">
        <table aria-label={t.byDuel}>
          <thead>
            <tr>
              <th scope="col">{t.duel}</th>
              <th scope="col">{t.title}</th>
            </tr>
          </thead>
          <tbody>
            {duels.map(({ id, finished_at, chips }) => (
              <tr key={id}>
                <th scope="row">{when(finished_at)}</th>
                <td>{chips.toFixed(2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function Lesson({ kind, count, game, example, duels }: CommonMistake & { duels: StudiedDuel[] }) {
  const [name, advice] = t.kinds[kind];
  return (
    <div class="common-mistake">
      <h3>
        <small>{t.mostCommon(count, duels.length)}</small> {name}
      </h3>
      <p>{advice}</p>
      <a href={`/games/${game}?n=${example.number + 1}`}>
        {t.example(example.round, example.chips.toFixed(1))}
      </a>
    </div>
  );
}
