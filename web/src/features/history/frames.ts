import type { Words } from "../../i18n/names";
import { api } from "../../lib/api";
import { type Event, GAMES, type GameSummary, type Steps, type Table } from "../../protocol";
import { wordEvent } from "../../room/chat/wording";
import type { Gameplay } from "../../table/game";
import { allPages } from "./pages";

/** One stop on the way through a game. */
export interface Frame {
  table: Table;
  /** The server's number for this table. A reveal falls halfway between two. */
  step: number;
  /** What led to it. */
  lines: Words[];
}

/** A table grows with its seats, and a request must stay well within the server’s 10 ms. */
const SEATS_A_PAGE = 200;

/** The table after the deal and after each move, as `seat` saw it. */
export async function loadTables({ id, seats }: GameSummary, seat: number): Promise<Table[]> {
  const count = Math.min(100, Math.floor(SEATS_A_PAGE / seats.length));
  const page = (from: number) =>
    api<Steps>("GET", `/api/games/${id}/steps?seat=${seat}&from=${from}&count=${count}`);
  return allPages(page, ({ tables }) => tables);
}

/** A move that ends a round also starts the next, so the reveal between gets a stop of its own. */
export function framesOf(game: GameSummary, tables: Table[], gameplay: Gameplay): Frame[] {
  const frame = (table: Table, step: number, events: Event[]): Frame => {
    const lines = events.flatMap((event) => wordEvent(event, game.seats, gameplay)?.text ?? []);
    return { table, step, lines };
  };
  return tables.flatMap((table, step) => {
    // Sitting out, coming back and joining show nothing until the next deal.
    const silent = step > 0 && table.events.length === 0 && table.phase !== "over";
    if (silent && GAMES[table.game].drop_in) return [];
    let untold = table.events;
    const frames = (step > 0 ? revealsBefore(table, tables[step - 1], gameplay) : []).map(
      (reveal) => {
        const nextRound = untold.findIndex(
          (event, at) => at > 0 && event.kind.endsWith("_started"),
        );
        const events = nextRound < 0 ? untold : untold.slice(0, nextRound);
        untold = untold.slice(events.length);
        return frame(reveal, step - 0.5, events);
      },
    );
    // A finished game's last table has nothing to add to its last reveal.
    return frames.length > 0 && table.phase === "over"
      ? frames
      : [...frames, frame(table, step, untold)];
  });
}

/** The frame that shows how a round came out; null if the game had no such round. */
export function endOfRound(frames: Frame[], round: number | null): number | null {
  const at = frames.findLastIndex(({ table }) => table.round === round);
  return at < 0 ? null : at;
}

function revealsBefore(next: Table, previous: Table | undefined, gameplay: Gameplay): Table[] {
  const tables = gameplay.scenes(next, previous).map((scene) => scene.table);
  return tables.filter(({ round }, at) => tables[at + 1]?.round !== round);
}
