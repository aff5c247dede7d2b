import { games } from "../../games";
import { groupFormatOf } from "../../games/catalog";
import { t as site } from "../../i18n/site";
import type { GameKind, Spectator } from "../../protocol";
import { Button } from "../../ui/Button";
import { useIsNew } from "../../ui/useIsNew";
import { NOTICE_MS } from "../guard/traces";
import type { Room } from "../store/room";
import { freeSeats, isHost, queue } from "../store/seating";
import type { RoomProps } from "../store/slots";
import { t } from "./texts";

const shortName = (game: GameKind): string => games[game].presets[0].texts.label;

/** How the host can make room for those who wait. */
export function SeatOffers({ room, table }: RoomProps) {
  const { spec } = games[table.game];
  const { max_players } = table.room.settings;
  const playing = table.phase === "playing";
  // A game that takes latecomers would have seated them already, if it had a seat to give.
  const lacksSeat = queue(table).length > (spec.drop_in && playing ? 0 : freeSeats(table));
  if (!lacksSeat || max_players >= spec.players.max || table.room.next_game) return null;
  const groupGame = max_players === spec.players.min && groupFormatOf(table.game);
  const switchTo = (game: GameKind) => () => {
    const house_rules = games[game].presets[0].houseRules;
    return room.ask({ type: playing ? "next_game" : "settings", game, house_rules });
  };
  return (
    <div class="rail-offers">
      <Button small icon="plus" onClick={() => room.ask({ type: "add_seat" })}>
        {t.addSeat}
      </Button>
      {groupGame && (
        <Button small kind="primary" onClick={switchTo(groupGame)}>
          {t.switchTo(shortName(groupGame))}
        </Button>
      )}
    </div>
  );
}

/** Tells everyone of the game that the host chose in mid-game. */
export function PlannedSwitch({ room }: { room: Room }) {
  const table = room.table.value;
  const game = table?.room.next_game;
  if (!game) return null;
  const words = table.phase === "playing" ? t.switchesAfter : t.switchesSoon;
  return (
    <div class="notice seat-notice">
      <p role="status">{words(shortName(game))}</p>
      {isHost(table) && (
        <Button small onClick={() => room.ask({ type: "next_game", game: null })}>
          {site.cancel}
        </Button>
      )}
    </div>
  );
}

/** Asks the host about the first of those who came by the code and found no seat. */
export function Knocks({ room }: { room: Room }) {
  const [first] = room.table.value?.room.knocks ?? [];
  return first ? <Knock key={first.player} room={room} {...first} /> : null;
}

function Knock({ room, player, nickname }: Spectator & { room: Room }) {
  // Its buttons may have taken the place of the last knock's, under a double tap.
  const isNew = useIsNew(NOTICE_MS);
  const answer = (agree: boolean) => () => room.ask({ type: "let_in", player, agree });
  return (
    <div class="notice seat-notice">
      <p role="status">{t.knocks({ nickname })}</p>
      <Button small kind="primary" disabled={isNew} onClick={answer(true)}>
        {t.letIn}
      </Button>
      <Button small disabled={isNew} onClick={answer(false)}>
        {t.turnAway}
      </Button>
    </div>
  );
}
