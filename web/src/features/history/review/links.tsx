import { me } from "../../../lib/session";
import type { GameSummary } from "../../../protocol";
import type { RoomProps } from "../../../room/store/slots";
import { t } from "./texts";

/** Under a result. It opens a new tab, so that the player stays at the table. */
export function ReviewLink({ table }: RoomProps) {
  const headsUp = table.game === "indian-poker" && table.result?.standings.length === 2;
  if (!headsUp || table.you === null) return null;
  const href = `/games/${table.result?.id}/review`;
  return (
    <a class="button quiet small" href={href} target="_blank" rel="noopener">
      {t.review}
    </a>
  );
}

/** On the page of a past game. */
export function PastReviewLink({ game }: { game: GameSummary }) {
  const headsUp = game.settings.game === "indian-poker" && game.seats.length === 2;
  if (!headsUp || !game.seats.some((seat) => seat.player === me.value?.id)) return null;
  return (
    <a class="button primary" href={`/games/${game.id}/review`}>
      {t.title}
    </a>
  );
}
