import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Named } from "../../i18n/names";
import { account } from "../../lib/api";
import { type EarlySocket, takeSocket } from "../../lib/early";
import type { Ending } from "../../lib/endings";
import { lastRoom } from "../../lib/lastRoom";
import { tournamentPath } from "../../lib/roomAddress";
import { me } from "../../lib/session";
import { newPageName, screenSocketPath, whyNoSocket } from "../../lib/sockets";
import {
  type ClientMessage,
  type GameKind,
  HURRY_SECONDS,
  type Refusal,
  type ServerMessage,
  type Table,
} from "../../protocol";
import type { Gameplay } from "../../table/game";
import type { RoomLink, TurnMessage } from "../../table/live";
import { unlessWordFollows } from "../guard/word";
import { Log } from "./log";
import { ownCardIn, withOwnCard } from "./ownCard";
import { Requests } from "./requests";
import type { RoomSlots } from "./slots";
import type { RoomSocket } from "./socket";
import { Stage } from "./stage";

export interface Entry {
  code: string;
  invite: string | null;
  watch: boolean;
  /** The id of the tournament whose duel the link says that it is. */
  tournament?: string | null;
  /** The page is entering, or trying again, by itself. */
  resumes: boolean;
  /** The secret of a big screen's link, which stands for all of the above. */
  screen?: string;
}

export type Gameplays = Record<GameKind, Gameplay>;

export type Status = "connecting" | "open" | "reconnecting" | Ending;

/** Someone at the table or the rail, or a spectator. */
export interface Person extends Named {
  player: string | null;
  member?: number;
}

/** A request is for the game that was on the table. */
const momentOf = (table: Table | null): string => `${table?.phase} ${table?.commitment}`;

/** With a seat in it, and nothing that only the rest of the room's code can draw. */
const isPlainLobby = ({ phase, you, room, duel, challenge }: Table): boolean =>
  phase === "lobby" && you !== null && room.rail.length === 0 && !duel && !challenge;

/** One visit to a room: its connection, and all that the server has said. */
export class Room implements RoomLink {
  /** Empty until `connect`. Before that there is at most a lobby to draw, which needs no game. */
  gameplays = {} as Gameplays;
  readonly status = signal<Status>("connecting");
  /** The latest table. */
  readonly table = signal<Table | null>(null);
  /** Round one table, your live card. It is taken out of each table on arrival, so nothing else can give it away. */
  readonly ownCard = signal<string | null>(null);
  /** The amounts being dialled on this turn, by seat. */
  readonly previews = signal<Record<number, number>>({});
  readonly refusal = signal<Refusal | null>(null);
  /** Whose menu is open. */
  readonly chosenPerson = signal<Person | null>(null);
  /** Why no connection has opened yet, once that has lasted. Word it with `explain`. */
  readonly trouble = signal<unknown>(null);
  readonly requests = new Requests<ClientMessage>((message) => this.#sendWatched(message));
  /** Chat lines that the room refused, until they are sent again. */
  readonly unsent = signal<string[]>([]);
  readonly log = new Log();
  readonly stage = new Stage();
  /** Your move, from the press of its button until the room answers it. */
  readonly move = signal<TurnMessage | null>(null);
  /** What the latest message showed that the room did not take. */
  tookBack: "move" | "request" | null = null;
  /** The table on screen, less your unanswered move. What a move does not change is drawn from this. */
  readonly settled = computed(() => this.stage.scene.value?.table ?? this.table.value);
  /** The table on screen: behind the latest while a scene plays, and ahead of it during a move. */
  readonly shown = computed(() => {
    const [scene, table, move] = [this.stage.scene.value, this.table.value, this.move.value];
    if (scene) return scene.table;
    return table && move ? this.gameplays[table.game].foresee(table, move) : table;
  });
  readonly gameplay = computed(() => this.settled.value && this.gameplays[this.settled.value.game]);
  /** The log as far as the screen has come: what follows a scene would give its end away. */
  readonly lines = computed(() => {
    const lines = this.log.lines.value;
    const showing = this.stage.scene.value?.table.events.at(-1);
    const at = lines.findIndex((line) => "event" in line && line.event === showing);
    return at < 0 ? lines : lines.filter((line, n) => n <= at || "chat" in line);
  });

  /** The number of the turn on screen while it is yours to play; otherwise null. */
  readonly yourTurn = computed(() => {
    const table = this.shown.value;
    if (!table || this.stage.scene.value) return null;
    return this.gameplay.value?.isYourTurn(table) ? table.turn : null;
  });

  readonly canAct = computed(
    () => this.status.value === "open" && !this.stage.scene.value && !this.move.value,
  );

  /** When the latest table came, by `performance.now()`, which a wrong device clock does not move. */
  #toldAt = 0;
  /** The id of your last move, until it is answered. */
  #moveId: number | undefined;
  #ventureId: number | undefined;
  #wayBack: string | undefined;
  readonly #name: string;
  readonly #slots: Signal<RoomSlots>;
  /** The socket that the page's head opened to this room. */
  readonly #early: EarlySocket | undefined;
  readonly #listeners = new Set<(message: ServerMessage) => void>();
  #socket: RoomSocket | undefined;
  readonly #entry: Entry;
  readonly #account = account.shown();

  constructor(entry: Entry, slots: RoomSlots) {
    this.#entry = entry;
    this.#slots = signal(slots);
    const last = lastRoom.peek();
    if (last?.code === entry.code) this.#wayBack = last.wayBack;
    this.#early = takeSocket(`/api/rooms/${entry.code}/socket`);
    this.#name = this.#early?.page ?? newPageName();
    if (this.#early) this.#showLobby(this.#early);
  }

  /** Reads the room's frames, from its first. All that it takes is too large for a first screen. */
  connect(Socket: typeof RoomSocket, gameplays: Gameplays, slots = this.slots): void {
    this.gameplays = gameplays;
    this.#slots.value = slots;
    this.#socket = new Socket<ServerMessage>(
      (isRetry) => this.#path(isRetry),
      {
        message: (message, at) => this.#receive(message, at),
        closed: (ending) => {
          this.requests.suspend();
          this.status.value = ending ?? (this.table.value ? "reconnecting" : "connecting");
        },
        neverOpens: async () => {
          this.trouble.value = await whyNoSocket();
        },
      },
      this.#early,
    );
  }

  get slots(): RoomSlots {
    return this.#slots.value;
  }

  /** A kept room may open under another code than the one in its link. */
  get code(): string {
    return this.table.peek()?.room.code ?? this.#entry.code;
  }

  /** Where leaving leads. */
  get home(): string {
    const table = this.table.peek();
    const tournament = table ? table.duel?.tournament : this.#entry.tournament;
    return tournament ? tournamentPath(tournament) : "/";
  }

  /** For what may be lost without harm. False when offline. */
  send(message: ClientMessage): boolean {
    return this.#socket?.send(message) ?? false;
  }

  venture(message: ClientMessage): boolean {
    this.#ventureId = this.requests.newId();
    const numbered = { ...message, id: this.#ventureId };
    return this.send(numbered);
  }

  /** Whether the player need not hear of this refusal. */
  isQuiet({ code, id }: Refusal & { id?: number }): boolean {
    return this.slots.quietRefusals.includes(code) || (id !== undefined && id === this.#ventureId);
  }

  act(message: TurnMessage): void {
    if (!this.canAct.value) return;
    const play = (): void => {
      this.#moveId = this.requests.newId();
      this.#sendWatched({ ...message, id: this.#moveId });
    };
    this.move.value = message;
    // With the clock nearly out, there is no time to wait for a word.
    if ((this.secondsLeft() ?? Infinity) < 1) play();
    else unlessWordFollows(play, () => (this.move.value = null));
  }

  /** It reaches the room once, even across a lost connection, or the player is told why not. */
  ask(message: ClientMessage): Promise<Refusal | null> {
    return this.requests.add(message, momentOf(this.table.peek()));
  }

  async say(text: string): Promise<void> {
    if (await this.ask({ type: "chat", text })) this.unsent.value = [...this.unsent.value, text];
  }

  subscribe(listener: (message: ServerMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The seconds left of the turn, never more than a whole turn; null when no clock runs. */
  secondsLeft(): number | null {
    const table = this.table.value;
    if (!table?.clock) return null;
    const { remaining_ms } = table.clock;
    const left = table.hold ? remaining_ms / 1000 : this.secondsLeftOf(remaining_ms);
    return Math.min(left, this.turnSeconds());
  }

  /** Where turns are not timed, a clock is a `hurry`. */
  turnSeconds(): number {
    return this.table.value?.room.settings.turn_seconds || HURRY_SECONDS;
  }

  /** What is left by now of a time that the latest table gave. */
  secondsLeftOf(ms: number): number {
    return Math.max(0, (this.#toldAt + ms - performance.now()) / 1000);
  }

  close(): void {
    (this.#socket ?? this.#early?.socket)?.close();
    this.stage.clear();
  }

  /** A dead connection should be found while there is still time to play the turn. */
  #sendWatched(message: ClientMessage & { id: number }): void {
    this.send(message);
    this.#socket?.ping();
  }

  #path(isRetry: boolean): string {
    if (this.#entry.screen) return screenSocketPath(this.#entry.screen);
    const table = this.table.peek();
    const query = new URLSearchParams({ refusal: "frame", page: this.#name });
    // Only the player's own doing takes their seat from another page.
    if (isRetry || this.#entry.resumes) query.set("resume", "1");
    if (this.#wayBack) query.set("way_back", this.#wayBack);
    if (this.#account) query.set("account", this.#account);
    // With the invite, a long absence cannot end in a stranger's room that has the same code.
    const invite = table?.room.invite ?? this.#entry.invite;
    if (invite) query.set("invite", invite);
    if (table ? table.member === null : this.#entry.watch) query.set("watch", "1");
    return `/api/rooms/${this.code}/socket?${query}`;
  }

  /** A lobby is drawn ahead of `connect`. What is asked in it waits, as it does for any connection. */
  #showLobby({ socket, heard }: EarlySocket): void {
    const look = (): void => {
      const first = heard.find(({ event }) => event.type === "message");
      if (!first || this.#socket) return;
      const table: ServerMessage = JSON.parse((first.event as MessageEvent<string>).data);
      if (table.type !== "table" || !isPlainLobby(table)) return;
      this.#toldAt = first.at;
      this.table.value ??= table;
    };
    socket.addEventListener("message", look, { once: true });
    look();
  }

  #keepWayBack(wayBack: string): void {
    this.#wayBack = wayBack;
    const player = me.peek();
    if (player) lastRoom.value = { code: this.code, wayBack, me: player };
  }

  #receive(sent: ServerMessage, at: number): void {
    if (sent.type === "table") this.#toldAt = at;
    const message = batch(() => {
      const sealed = sent.type === "table" ? { ...sent, ...this.#seal(sent) } : sent;
      this.#apply(sealed);
      return sealed;
    });
    for (const listener of this.#listeners) listener(message);
  }

  #seal(table: Table): Table {
    this.ownCard.value = ownCardIn(table);
    return this.ownCard.peek() ? withOwnCard(table, null) : table;
  }

  #apply(message: ServerMessage): void {
    const table = this.table.value;
    this.tookBack = null;
    this.#followMove(message);
    if (message.type === "table") {
      this.#applyTable(table, message);
    } else if (message.type === "done") {
      this.requests.answer(message.id, null);
    } else if (message.type === "error") {
      this.refusal.value = message;
      this.requests.answer(message.id, message);
      // An error in place of a connection's first table. The close that follows can take seconds.
      // A passing fault is left to the socket's retries, since a seat and its clock are at stake.
      if (this.status.value !== "open" && !(table && message.code === "unavailable")) {
        this.status.value = message.code === "open_elsewhere" ? "replaced" : "refused";
        this.close();
      }
    } else if (table && message.type === "log") {
      this.log.replace(message.entries, table);
      if (message.way_back) this.#keepWayBack(message.way_back);
      if (this.requests.resume(message.done, momentOf(table))) this.tookBack ??= "request";
    } else if (table && message.type === "chat") {
      this.log.add([{ chat: message }], table);
      // Your line's echo is its answer too, or it would show twice until the `done`.
      const [first] = this.requests.waiting.peek();
      const isEcho = message.player === this.#account && first?.message.type === "chat";
      if (isEcho) this.requests.answer(first.id, null);
    } else if (message.type === "preview" && message.turn === table?.turn) {
      this.previews.value = { ...this.previews.value, [message.seat]: message.chips };
    }
  }

  #applyTable(previous: Table | null, table: Table): void {
    const scenes = previous ? this.gameplays[table.game].scenes(table, previous) : [];
    // A hidden page's timers are slowed, so it would come back to an old scene.
    if (document.hidden) this.stage.clear();
    else this.stage.add(scenes);
    if (table.turn !== previous?.turn) this.previews.value = {};
    this.log.add(
      table.events.map((event) => ({ event })),
      table,
    );
    this.table.value = table;
    this.status.value = "open";
  }

  /** A table about something else, such as a friend's arrival, leaves the move waiting. */
  #followMove(message: ServerMessage): void {
    const [move, id] = [this.move.value, this.#moveId];
    if (message.type === "table") {
      const isPast = message.turn !== move?.turn || message.legal === null;
      if (isPast || this.status.value !== "open") this.move.value = null;
    }
    if (id === undefined) return;
    const isAnswer = (message.type === "done" || message.type === "error") && message.id === id;
    // A move is never sent twice, so a new connection's receipts settle it.
    const isBack = message.type === "log" && move === null;
    if (!isAnswer && !isBack) return;
    const wasTaken = isBack ? message.done.includes(id) : message.type === "done";
    if (!wasTaken) this.tookBack = "move";
    this.#moveId = undefined;
    this.move.value = null;
  }
}
