import { games } from "../../../games";
import { me } from "../../../lib/session";
import type { GameKind, GameSummary } from "../../../protocol";
import type { RoomProps } from "../../../room/store/slots";
import { t } from "./texts";

function hasReview(game: GameKind, players: number): boolean {
  return games[game].review?.players === players;
}

/** Under a result. It opens a new tab, so that the player stays at the table. */
export function ReviewLink({ table }: RoomProps) {
  const { game, result, you } = table;
  if (!result || you === null || !hasReview(game, result.standings.length)) return null;
  const href = `/games/${result.id}/review`;
  return (
    <a class="button quiet small" href={href} target="_blank" rel="noopener">
      {t.review}
    </a>
  );
}

/** On the page of a past game. */
export function PastReviewLink({ game }: { game: GameSummary }) {
  const played = game.seats.some((seat) => seat.player === me.value?.id);
  if (!played || !hasReview(game.settings.game, game.seats.length)) return null;
  return (
    <a class="button primary" href={`/games/${game.id}/review`}>
      {t.title}
    </a>
  );
}
