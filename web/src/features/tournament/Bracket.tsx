import "./bracket.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../lib/numbers";
import type { Tournament } from "../../protocol";
import { roundName, t } from "./boardTexts";
import { DuelCard } from "./DuelCard";
import { bracketOf } from "./field";
import type { Score } from "./store";

interface Props {
  tournament: Tournament;
  scores?: Record<number, Score> | undefined;
  /** Finished rounds are left off the front until only this many remain. */
  rounds?: number;
  /** A part of the bracket, to draw in place of the whole. */
  columns?: ReturnType<typeof bracketOf>;
}

/** Sized in em. Where it is too wide it scrolls sideways, and starts at the round in play. */
export function Bracket({ tournament, scores, rounds = 4, columns }: Props) {
  const box = useRef<HTMLElement>(null);
  const all = columns ?? bracketOf(tournament);
  const inPlay = all.findIndex(({ round }) => round === tournament.round);
  const shown = all.slice(clamp(all.length - rounds, 0, Math.max(inPlay, 0)));
  useLayoutEffect(() => {
    const column = box.current?.querySelector<HTMLElement>("[data-now]");
    box.current?.scrollTo(column?.offsetLeft ?? 0, 0);
  }, [tournament.round]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={box} class="bracket" aria-label={t.bracket} tabIndex={0}>
      {shown.map(({ round, ties }) => (
        <div key={round} data-now={round === tournament.round || undefined}>
          <h3>{roundName(tournament, round)}</h3>
          <ol class="plain-list">
            {ties.map((tie, at) => (
              <li key={at}>
                <DuelCard tournament={tournament} scores={scores} {...tie} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
