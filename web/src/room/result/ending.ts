// What a result says, on the screen and in its picture.

import { games } from "../../games";
import type { Words } from "../../i18n/names";
import type { GameResult, Table } from "../../protocol";
import type { Mood } from "../../table/Face";
import type { Gameplay } from "../../table/game";
import { namesOf } from "../../table/names";
import { isDraw, type Ranking, victors } from "../../table/outcome";
import { t } from "./texts";

export function headline({ seats, you }: Table, result: GameResult): Words {
  const { winners, solo, standings } = result;
  const players = standings.length;
  const nameOf = namesOf(seats);
  if (solo) return you === 0 ? t.yourSolo[solo] : t.theirSolo[solo](nameOf(0));
  if (winners.length === 0) return t.noWinner;
  if (isDraw(result)) return t.draw;
  if (winners.includes(you ?? -1)) return winners.length > 1 ? t.youShare(players) : t.youWin;
  return winners.length > 2 ? t.manyWin(winners.length) : t.wins(winners.map(nameOf), players);
}

export function whyOver(table: Table, { cause, solo }: GameResult, gameplay: Gameplay): Words {
  if (cause === "played_out") return gameplay.whyOver(table);
  if (cause === "abandoned") return t.abandoned;
  return games[table.game].spec.drop_in && !solo ? t.tooFew : t.endedByLeave;
}

/** Those who owe the forfeit. Nobody is last unless somebody else won. */
export function lastPlace(result: GameResult): number[] {
  const { standings, winners } = result;
  if (victors(result).length === 0) return [];
  const last = standings.at(-1)?.place;
  return standings.flatMap(({ seat, place }) =>
    place === last && !winners.includes(seat) ? seat : [],
  );
}

export function moodOf(result: GameResult, seat: number): Mood {
  if (victors(result).includes(seat)) return "pleased";
  const lost = result.solo === "lost" ? seat === 0 : lastPlace(result).includes(seat);
  return lost ? "sorry" : "calm";
}

const STEPS = 3;

/** The seats that stand on steps, best first. Equals stand together, or not at all. */
export function onSteps(result: Ranking, drawn: number[]): number[] {
  if (victors(result).length === 0) return [];
  const standings = result.standings.filter(({ seat }) => drawn.includes(seat));
  const firstLeftOff = standings[STEPS]?.place ?? STEPS + 1;
  return standings.flatMap(({ seat, place }) =>
    place < Math.min(firstLeftOff, STEPS + 1) ? seat : [],
  );
}

/**
 * The standings, and then whoever has sat down since. Once others have come, the seats are about
 * the next game, so the leavers give way, unless they won.
 */
export function seatsToDraw({ seats, you, room }: Table, result: GameResult): number[] {
  const played = result.standings.map(({ seat }) => seat);
  const came = seats.flatMap((_, seat) => (played.includes(seat) ? [] : seat));
  const stays = (seat: number): boolean =>
    !seats[seat]?.left || seat === you || victors(result).includes(seat);
  return came.length + room.rail.length > 0 ? [...played, ...came].filter(stays) : played;
}
