import { gameName } from "../../games/catalog";
import { api } from "../../lib/api";
import { roomPath } from "../../lib/roomAddress";
import type { RoomSummary } from "../../protocol";
import { Notice } from "../../ui/Notice";
import { useLoaded } from "../../ui/useLoaded";
import { t } from "./texts";

const PATH = "/api/me/rooms";

/** Leads back to each room where the player still has a seat. */
export function WayBack() {
  const { value: rooms = [] } = useLoaded(PATH, () => api<RoomSummary[]>("GET", PATH));
  return (
    <>
      {rooms.map((room) => (
        <Notice key={room.code} tone="success">
          {wordSeat(room)}
          <a class="button primary small" href={roomPath(room)}>
            {t.goBack}
          </a>
        </Notice>
      ))}
    </>
  );
}

function wordSeat({ settings, code, phase, people, players }: RoomSummary): string {
  const game = gameName(settings.game);
  const isAlone = people === 1 && players > 1;
  if (phase === "playing") return isAlone ? t.stillPlayingBot(game) : t.stillPlaying(game, code);
  return isAlone && phase === "over" ? t.botWaits(game) : t.stillSeated(game, code);
}
