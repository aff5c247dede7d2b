import type { PlayerProps, RoomProps } from "../../room/store/slots";
import { t } from "./texts";

// These open a new tab, so that the player stays at the table.

export function PastGameLink({ table }: RoomProps) {
  if (!table.result) return null;
  return (
    <a class="button quiet small" href={`/games/${table.result.id}`} target="_blank" rel="noopener">
      {t.lookBack}
    </a>
  );
}

export function ProfileLink({ player }: PlayerProps) {
  if (!player) return null;
  return (
    <a class="button" href={`/players/${player}`} target="_blank" rel="noopener">
      {t.seeProfile}
    </a>
  );
}
