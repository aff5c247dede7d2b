import { signal } from "@preact/signals";
import type { Named } from "../../i18n/names";
import type { ChatLine, Event, GameKind, LogEntry, Table } from "../../protocol";

/** Of chat and of events each, so that a busy game does not push out what people said. */
const MOST_LINES = 200;

/**
 * An event keeps its game and the names of the seats, because both change between games. After the
 * seats' names come those of the others whom this visit has met.
 */
export type Line = {
  id: number;
  /** It came as it happened, and not in the backlog that a connection begins with. */
  live: boolean;
} & ({ chat: ChatLine } | { event: Event; game: GameKind; names: Named[] });

/** The chat and the events of a room, oldest first. */
export class Log {
  readonly lines = signal<Line[]>([]);
  #nextId = 0;
  readonly #met = new Map<string, Named>();

  add(entries: LogEntry[], table: Table): void {
    for (const met of [...table.seats, ...table.room.rail]) this.#met.set(met.nickname, met);
    if (entries.length === 0) return;
    const lines = [...this.lines.value, ...this.#read(entries, table, true)];
    const stale = ["chat", "event"].flatMap((kind) =>
      lines.filter((line) => kind in line).slice(0, -MOST_LINES),
    );
    this.lines.value = lines.filter((line) => !stale.includes(line));
  }

  replace(entries: LogEntry[], table: Table): void {
    this.lines.value = this.#read(entries, table, false);
  }

  #read(entries: LogEntry[], table: Table, live: boolean): Line[] {
    const names = [...table.seats, ...this.#met.values()];
    // Alone, each look at another tab is a pause.
    const isNews = (entry: LogEntry): boolean =>
      !("event" in entry && entry.event.kind === "paused" && table.room.alone);
    // The rules open another hand before the room finds that nobody is left to bet.
    const kindAt = (at: number): string | undefined => {
      const entry = entries[at];
      return entry && "event" in entry ? entry.event.kind : undefined;
    };
    const isPlayed = (_: LogEntry, at: number): boolean =>
      kindAt(at) !== "hand_started" || kindAt(at + 1) !== "game_over";
    return entries
      .filter(isPlayed)
      .filter(isNews)
      .map((entry) => ({
        id: this.#nextId++,
        live,
        game: table.game,
        names,
        ...entry,
      }));
  }
}
