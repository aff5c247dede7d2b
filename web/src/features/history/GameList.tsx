import { gameName } from "../../games/catalog";
import { t as site } from "../../i18n/site";
import { signed } from "../../lib/numbers";
import type { GameSummary, GamesPage } from "../../protocol";
import { Button } from "../../ui/Button";
import { Chips } from "../../ui/Chips";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { Sparkline } from "./ChipsChart";
import { loadOlder } from "./loaded";
import { courseOf, finalScore, outcomeOf, seatOf } from "./seats";
import { t, when } from "./texts";

export function GameList({ player, page }: { player: string; page: GamesPage }) {
  const task = useTask();
  const { games, next } = page;
  return (
    <>
      <ol class="plain-list past-games">
        {games.map((game) => (
          <li key={game.id}>
            <GameRow game={game} seat={seatOf(game, player)} />
          </li>
        ))}
      </ol>
      <Notice tone="error">{task.error}</Notice>
      {next && (
        <Button busy={task.busy} onClick={() => task.run(() => loadOlder(player, next))}>
          {t.more}
        </Button>
      )}
    </>
  );
}

function GameRow({ game, seat }: { game: GameSummary; seat: number }) {
  const own = game.seats[seat];
  if (!own) return null;
  const outcome = outcomeOf(game, own);
  const score = finalScore(own);
  const others = game.seats.filter((other) => other !== own);
  return (
    <a class="past-game" href={`/games/${game.id}?seat=${seat}`}>
      <span class="past-game-about">
        <span class="row">
          <b>{gameName(game.settings.game)}</b>
          <span class={`outcome ${outcome}`}>{t.outcomes[outcome]}</span>
          {game.rated && <span class="outcome">{site.rated}</span>}
          {game.in_person && <span class="outcome">{site.inPerson}</span>}
        </span>
        {others.length > 0 && <span class="muted">{t.against(others)}</span>}
        <span class="muted">{when(game.finished_at)}</span>
      </span>
      <Sparkline values={courseOf(own)} />
      {score === undefined ? (
        <Chips amount={own.chips} />
      ) : (
        <b title={t.score}>
          <span class="visually-hidden">{t.score} </span>
          {signed(score)}
        </b>
      )}
    </a>
  );
}
