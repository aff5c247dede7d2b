import "./ratings.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../../lib/api";
import { me } from "../../../lib/session";
import type { RatingChange } from "../../../protocol";
import type { RoomProps } from "../../../room/store/slots";
import { t } from "./texts";

/** A game is stored after its players are told the result, so the change comes a little later. */
const ASK_AFTER_MS = [300, 1000, 3000, 8000, 20_000];

export function RatingResult({ table: { room, result } }: RoomProps) {
  const change = useSignal<RatingChange | undefined>(undefined);
  const game = room.rated && result?.winners.length ? result.id : null;
  useEffect(() => {
    if (!game) return;
    const ask = async (): Promise<void> => {
      if (change.value) return;
      const changes = await api<RatingChange[]>("GET", `/api/games/${game}/ratings`).catch(
        () => [],
      );
      change.value ??= changes.find(({ player }) => player === me.value?.id);
    };
    const timers = ASK_AFTER_MS.map((wait) => setTimeout(ask, wait));
    return () => timers.forEach(clearTimeout);
  }, [game, change]);

  if (!game) return null;
  const gain = change.value ? change.value.after - change.value.before : 0;
  return (
    <p class="rating-result" role="status">
      {change.value && (
        <>
          {t.rating} <b>{change.value.after}</b>{" "}
          <span class={gain < 0 ? "lost" : "gained"}>{gain < 0 ? `−${-gain}` : `+${gain}`}</span>
        </>
      )}
    </p>
  );
}
