import type { ComponentChildren } from "preact";
import type { Tournament } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { t } from "./boardTexts";
import { entrantOf, isReplay, type Tie } from "./field";
import { Person } from "./Person";
import type { Score } from "./store";

interface Props extends Tie {
  tournament: Tournament;
  scores?: Record<number, Score> | undefined;
  /** Beside the names. */
  children?: ComponentChildren;
}

/** Two names, one over the other, and how their duel stands. Sized in em. */
export function DuelCard({ tournament, players, duel, scores, children }: Props) {
  const chips = duel && !duel.over ? scores?.[duel.number]?.chips : undefined;
  const undecided = duel?.over && (duel.drawn ? t.drawn : duel.winner === null && t.bothLost);
  const notes = [
    duel && isReplay(tournament, duel) && t.again,
    players.length > 1 && undecided,
    duel?.corrected && t.corrected,
  ].filter(Boolean);
  return (
    <div class="duel-card" data-live={(duel && !duel.over) || undefined}>
      <div class="duel-sides">
        {players.map((player, at) => (
          <div
            key={at}
            class="duel-side"
            aria-current={player !== null && player === tournament.you}
            data-lost={(duel?.winner && duel.winner !== player) || undefined}
          >
            {player ? <Person of={entrantOf(tournament, player)} /> : <i>{t.unknown}</i>}
            {chips && <b>{chips[at]}</b>}
            {player && duel?.winner === player && (
              <span class="duel-won" role="img" aria-label={t.won}>
                <Icon name="check" />
              </span>
            )}
          </div>
        ))}
        {players.length === 1 && (
          <div class="duel-side">
            <i>{t.bye}</i>
          </div>
        )}
      </div>
      {children}
      {notes.length > 0 && <small class="board-tag">{notes.join(" · ")}</small>}
    </div>
  );
}
