import { useLayoutEffect, useRef } from "preact/hooks";
import type { Puzzle } from "../../protocol";
import type { PuzzleGame } from "../../table/game";
import { Button } from "../../ui/Button";
import { t } from "./texts";

interface Props {
  game: PuzzleGame;
  puzzle: Puzzle;
  isAnswered: boolean;
  pick: number | undefined;
  answer(pick: number): void;
  next: { label: string; go(): void };
}

const inChips = (cost: number): string => String(Math.max(0.1, Number(cost.toFixed(1))));

export function Question({ game, puzzle, isAnswered, pick, answer, next }: Props) {
  const rules = useRef<HTMLParagraphElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, so the focus goes to what is to be read next.
  useLayoutEffect(() => {
    (verdict.current ?? rules.current)?.focus({ preventScroll: true });
    if (verdict.current) verdict.current.scrollIntoView({ block: "nearest" });
    else scrollTo(0, 0);
  }, [puzzle, isAnswered]);

  const moves = puzzle.choices.map((it) => ({ ...it, name: game.name(puzzle, it.action) }));
  const best = moves.find(({ cost }) => cost === 0);
  const yours = moves[pick ?? -1];
  const explained = yours ?? best;
  return (
    <>
      <p class="daily-rules" ref={rules} tabIndex={-1}>
        {game.rules(puzzle)}
      </p>
      <div class="felt-box standalone">
        <game.Table puzzle={puzzle} />
      </div>
      <div class="stack daily-move">
        <p id="daily-question">
          {game.story(puzzle)} <b>{t.yourMove}</b>
        </p>
        <fieldset class="daily-choices" aria-labelledby="daily-question">
          {moves.map((move, at) =>
            isAnswered ? (
              <p key={at} data-right={move === best || (move === yours ? false : undefined)}>
                <b>{move.name}</b>{" "}
                <small>
                  {move === best ? t.best : `−${inChips(move.cost)}`}
                  {move === yours && ` · ${t.yours}`}
                </small>
              </p>
            ) : (
              // The second half of a double tap on Next is no answer.
              <Button key={at} onClick={({ detail }) => detail < 2 && answer(at)}>
                {move.name}
              </Button>
            ),
          )}
        </fieldset>
        {isAnswered && (
          <div class="stack daily-verdict" ref={verdict} tabIndex={-1}>
            <p>
              {yours && <b data-right={yours === best}>{yours === best ? t.right : t.wrong}</b>}{" "}
              {best && t.bestIs(best.name)}{" "}
              {yours && yours !== best && t.costs(yours.name, inChips(yours.cost))}
            </p>
            <p>{explained && game.why(explained.reason)}</p>
            <Button kind="primary" onClick={next.go}>
              {next.label}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}
