import "./ratings.css";
import { allGames } from "../../../games/catalog";
import { Name } from "../../../i18n/names";
import { api } from "../../../lib/api";
import { me } from "../../../lib/session";
import type { Leaderboard, RatedPlayer } from "../../../protocol";
import { Avatar } from "../../../ui/Avatar";
import { LoadError } from "../../../ui/LoadError";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { useLoaded } from "../../../ui/useLoaded";
import { names } from "../links";
import { t } from "./texts";

const PATH = "/api/leaderboard";

export function LeaderboardPage() {
  const loaded = useLoaded(PATH, () => api<Leaderboard>("GET", PATH));
  const board = loaded.value;
  const rated = allGames.find(({ spec }) => spec.rated);
  const none = me.value?.guest ? t.guest : t.unrated;
  return (
    <Page title={names.leaderboard} narrow>
      <LoadError of={loaded} />
      {board && (
        <>
          <Notice>
            {board.you ? t.yours(board.you.rating, board.you.games) : none}
            <a class="button primary small" href={`/match/${rated?.kind}`}>
              {names.quickMatch}
            </a>
          </Notice>
          {board.leaders.length > 0 ? <Leaders leaders={board.leaders} /> : <p>{t.empty}</p>}
          <p class="field-note">{t.how(board)}</p>
        </>
      )}
    </Page>
  );
}

function Leaders({ leaders }: { leaders: RatedPlayer[] }) {
  return (
    <table class="leaders" aria-label={names.leaderboard}>
      <thead>
        <tr>
          {[t.place, t.player, t.rating, t.record].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ player, rating, games, wins }) => (
          <tr key={player.id} aria-current={player.id === me.value?.id}>
            <td>{1 + leaders.findIndex((other) => other.rating === rating)}</td>
            <th scope="row">
              <a href={`/players/${player.id}`}>
                <Avatar src={player.avatar} />
                <Name of={player} />
              </a>
            </th>
            <td>
              <b>{rating}</b>
            </td>
            <td class="muted">
              {wins}/{games}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
