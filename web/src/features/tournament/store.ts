import { batch, signal } from "@preact/signals";
import { takeSocket } from "../../lib/early";
import type { Ending } from "../../lib/endings";
import { whyNoSocket } from "../../lib/sockets";
import type {
  ChatLine,
  Refusal,
  Tournament,
  TournamentMessage,
  TournamentRequest,
} from "../../protocol";
import { Requests } from "../../room/store/requests";
import { RoomSocket } from "../../room/store/socket";

const MOST_LINES = 200;

/** How a duel in play stands, with `chips` in the order of its `players`. */
export type Score = Extract<TournamentMessage, { type: "duel_score" }>;

/** A hold or a correction is for the round in which it was asked. */
const momentOf = (now: Tournament | null): string => `${now?.phase} ${now?.round}`;

/** A connection to a tournament, a person's or the big screen's, and all that it has been told. */
export class TournamentStore {
  readonly status = signal<"connecting" | "open" | "reconnecting" | Ending>("connecting");
  readonly tournament = signal<Tournament | null>(null);
  /** By the duel's `number`. A duel has none until its first round has ended. */
  readonly scores = signal<Record<number, Score>>({});
  /** The chat, oldest first. */
  readonly lines = signal<ChatLine[]>([]);
  /** Chat lines that were refused, until they are sent again. */
  readonly unsent = signal<string[]>([]);
  /** The latest. With the status `refused`, it is why. */
  readonly refusal = signal<Refusal | null>(null);
  /** Why no connection has opened yet, once that has lasted. Word it with `explain`. */
  readonly trouble = signal<unknown>(null);
  readonly requests = new Requests<TournamentRequest>((message) => {
    this.#socket.send(message);
    this.#socket.ping();
  });

  /** When the latest `tournament` came, by `performance.now()`. */
  #toldAt = 0;
  readonly #socket: RoomSocket<TournamentMessage, TournamentRequest>;

  /** `path` is the socket's, such as `/api/screen/socket?secret=SECRET`. */
  constructor(path: string) {
    this.#socket = new RoomSocket<TournamentMessage, TournamentRequest>(
      () => path,
      {
        message: (message, at) => batch(() => this.#apply(message, at)),
        closed: (ending) => {
          this.requests.suspend();
          this.status.value = ending ?? (this.tournament.value ? "reconnecting" : "connecting");
        },
        neverOpens: async () => {
          this.trouble.value = await whyNoSocket();
        },
      },
      takeSocket(path.split("?")[0] ?? ""),
    );
  }

  /** It waits out a lost connection. Gives null once it is done, and otherwise why it was not. */
  ask(message: TournamentRequest): Promise<Refusal | null> {
    return this.requests.add(message, momentOf(this.tournament.peek()));
  }

  async say(text: string): Promise<Refusal | null> {
    const refusal = await this.ask({ type: "chat", text });
    if (refusal) this.unsent.value = [...this.unsent.value, text];
    return refusal;
  }

  /** What is left by now of a time that the latest `tournament` gave. */
  secondsLeftOf(ms: number): number {
    return Math.max(0, (this.#toldAt + ms - performance.now()) / 1000);
  }

  close(): void {
    this.#socket.close();
  }

  #apply(message: TournamentMessage, at: number): void {
    const now = this.tournament.value;
    if (message.type === "tournament") {
      this.#toldAt = at;
      this.tournament.value = message;
      this.status.value = "open";
    } else if (message.type === "duel_score") {
      this.scores.value = { ...this.scores.value, [message.duel]: message };
    } else if (message.type === "log") {
      const arrived = this.#echoed(unseenIn(message.lines, this.lines.value));
      this.lines.value = message.lines;
      this.requests.resume(arrived === undefined ? [] : [arrived], momentOf(now));
    } else if (message.type === "chat") {
      this.lines.value = [...this.lines.value, message].slice(-MOST_LINES);
      this.requests.answer(this.#echoed([message]), null);
    } else if (message.type === "done") {
      this.requests.answer(message.id, null);
    } else if (message.type === "error") {
      this.refusal.value = message;
      this.requests.answer(message.id, message);
      // An error in place of a connection's first frame. A passing fault is left to the retries.
      if (this.status.value !== "open" && message.code !== "unavailable") {
        this.status.value = "refused";
        this.close();
      }
    }
  }

  /** The id of your line on its way, if it is among `lines`. It is then not sent or shown twice. */
  #echoed(lines: ChatLine[]): number | undefined {
    const [first] = this.requests.waiting.peek();
    const text = first?.message.type === "chat" && first.message.text;
    const you = this.tournament.peek()?.you;
    return lines.some((line) => line.player === you && line.text === text) ? first?.id : undefined;
  }
}

/** What a new connection's log has after the last line that the old one was told. */
function unseenIn(log: ChatLine[], known: ChatLine[]): ChatLine[] {
  const last = known.at(-1);
  return log.slice(
    log.findLastIndex((it) => it.player === last?.player && it.text === last.text) + 1,
  );
}
