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
      {rooms.map((room) => {
        const words = room.phase === "playing" ? t.stillPlaying : t.stillSeated;
        return (
          <Notice key={room.code} tone="success">
            {words(gameName(room.settings.game), room.code)}
            <a class="button primary small" href={roomPath(room)}>
              {t.goBack}
            </a>
          </Notice>
        );
      })}
    </>
  );
}
