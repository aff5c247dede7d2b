import { signed } from "../../lib/numbers";
import type { RoomProps } from "../../room/store/slots";
import { rankOf } from "../../ui/Card";
import { lastRound } from "./round";
import { t } from "./texts";

/** "You had a 3. −4, making 26", or what kind of room this is until there has been a round. */
export function LastRoundLine({ room, table }: RoomProps) {
  const events = room.lines.value.flatMap((line) => ("event" in line ? line.event : []));
  const plays = table.phase === "playing" && table.you !== null;
  const last = plays && lastRound(events, table.you ?? -1, table.room.settings.chips);
  if (!last) return <p class="last-round">{table.you === null ? t.forOnlookers : t.forPlayers}</p>;
  if (room.stage.scene.value?.suspense) return <p class="last-round" />;
  return (
    <p class="last-round">
      <b>{t.youHad(rankOf(last.card))}</b> {last.change !== null && `${signed(last.change)}, `}
      {t.left(last.left)}
    </p>
  );
}
