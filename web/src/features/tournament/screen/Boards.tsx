// The standings and the bracket, a page at a time, since nobody can scroll a big screen.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Tournament } from "../../../protocol";
import { Bracket } from "../Bracket";
import { bracketOf } from "../field";
import { Standings } from "../Standings";
import type { Score } from "../store";

const PAGE_MS = 6000;
const MOST_ROWS = 12;
const TIES = 4;

interface Props {
  tournament: Tournament;
  /** It has the whole screen, and not only its side. */
  wide?: boolean;
}

export function PagedStandings({ tournament, wide }: Props) {
  const pages = upTo(tournament.standings.length / MOST_ROWS);
  const rows = Math.ceil(tournament.standings.length / pages.length);
  const parts = pages.map((n) => (
    <Standings key={n} tournament={tournament} from={n * rows} to={(n + 1) * rows} />
  ));
  return <Pages parts={parts} abreast={wide ? 2 : 1} />;
}

/** The bracket once there is one, and until then the standings. */
export function Board(props: Props & { scores: Record<number, Score> }) {
  const { tournament, scores, wide } = props;
  const all = bracketOf(tournament);
  if (all.length === 0) return <PagedStandings {...props} />;
  const inPlay = Math.max(
    all.findIndex(({ round }) => round === tournament.round),
    0,
  );
  // From the quarter-finals on, all that is left fits on one page.
  const first = wide ? Math.max(Math.min(inPlay, all.length - 3), 0) : inPlay;
  const count = upTo((all[first]?.ties.length ?? 0) / TIES);
  const rounds = all.slice(first, first + (wide ? (count.length > 1 ? 2 : 3) : 1));
  const parts = count.map((n) => {
    const columns = rounds.map(({ round, ties }, depth) => {
      const share = TIES / 2 ** depth;
      return { round, ties: ties.slice(n * share, (n + 1) * share) };
    });
    return <Bracket key={n} {...{ tournament, scores, columns }} />;
  });
  return <Pages parts={parts} abreast={wide ? 2 : 1} />;
}

const upTo = (count: number): number[] => Array.from({ length: Math.ceil(count) }, (_, n) => n);

function Pages({ parts, abreast }: { parts: ComponentChildren[]; abreast: number }) {
  const turned = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => turned.value++, PAGE_MS);
    return () => clearInterval(timer);
  }, [turned]);
  const pages = upTo(parts.length / abreast);
  const page = turned.value % (pages.length || 1);
  return (
    <div class="screen-board">
      <div key={page} class="screen-page" style={{ "--abreast": Math.min(abreast, parts.length) }}>
        {parts.slice(page * abreast, (page + 1) * abreast)}
      </div>
      <div class="screen-dots">
        {pages.length > 1 && pages.map((n) => <i key={n} data-now={n === page || undefined} />)}
      </div>
    </div>
  );
}
