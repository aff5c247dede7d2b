// Scripted people at a tournament.

import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type {
  CreatedRoom,
  Refusal,
  Tournament,
  TournamentMessage,
  TournamentRequest,
} from "../../web/src/protocol.ts";
import type { Client } from "./client.ts";
import { newGuests } from "./play.ts";
import type { Socket, TableFrame } from "./socket.ts";

/** What to send on one's turn. Nothing leaves the turn unplayed. */
export type Style = (table: TableFrame) => object | undefined | Promise<object | undefined>;
type Message<Type> = Extract<TournamentMessage, { type: Type }>;

export const ALL_IN: Style = ({ legal }) => ({ type: "bet", chips: legal?.max });
/** Sits down, and makes no move. */
export const IDLE: Style = () => undefined;

const PATIENCE_MS = 90_000;
const RETRY_MS = 250;

export async function openTournament(organiser: Client, rules: object = {}): Promise<string> {
  const reply = await organiser.post("/api/tournaments", { name: "Club night", ...rules });
  if (reply.status !== 200) throw new Error(`No tournament was opened: ${reply.text}`);
  return reply.json.id;
}

/** New guests who have all joined, and will play each duel in this style. */
export async function enterGuests(
  server: { url: string },
  id: string,
  count: number,
  style: Style = ALL_IN,
): Promise<Attendee[]> {
  const guests = await newGuests(server, count);
  return Promise.all(guests.map((guest) => Attendee.enter(guest, id, style)));
}

/** Someone with a tournament's page open. As the page does, they come back when a socket drops. */
export class Attendee {
  readonly client: Client;
  /** Every frame of the tournament's socket that is not a `tournament`. */
  readonly messages: TournamentMessage[] = [];
  /** What the site has refused them, on any socket. */
  readonly refusals: string[] = [];
  /** The socket of their latest duel. */
  room?: Socket;
  /** Why the site closed the tournament's socket for good. */
  closeCode?: number;
  /** Called with each frame of the tournament, and each table of their duel. */
  onFrame?: (frame: Tournament | TableFrame) => void;
  /**
   * They do not come back before this. A runtime that is starting blocks Node for a moment, and
   * hangs for good if a crowd's requests fill its log meanwhile.
   */
  offlineUntil?: Promise<unknown>;
  #style?: Style;
  #socket?: Socket;
  #tournament?: Tournament;
  #duel?: string;
  #hasGone = false;
  #lastId = 0;
  readonly #changes = new EventEmitter();

  private constructor(client: Client) {
    this.client = client;
  }

  /** Follows the tournament, or with `path` a screen link's socket. */
  static async watch(client: Client, id: string, path = `/api/tournaments/${id}/socket`) {
    const attendee = new Attendee(client);
    void attendee.#follow(path);
    await attendee.where(() => true);
    return attendee;
  }

  /** Joins. With no `style` they come to no duel. */
  static async enter(client: Client, id: string, style?: Style): Promise<Attendee> {
    const attendee = await Attendee.watch(client, id);
    attendee.play(style);
    await attendee.tell({ type: "join" });
    return attendee;
  }

  get tournament(): Tournament {
    if (!this.#tournament) throw new Error("No tournament has arrived.");
    return this.#tournament;
  }

  get id(): string {
    return this.tournament.you ?? "";
  }

  all<Type extends TournamentMessage["type"]>(type: Type): Message<Type>[] {
    return this.messages.filter((it): it is Message<Type> => it.type === type);
  }

  /** From now on, and for the turn that is waiting. */
  play(style?: Style): void {
    this.#style = style;
    this.#goToDuel();
    if (this.room?.all("table").length) void this.#move(this.room);
  }

  /** Resolves to the refusal, if that is the answer. */
  async ask(request: TournamentRequest): Promise<Refusal | undefined> {
    const id = ++this.#lastId;
    await this.until(() => this.#socket && !this.#socket.closeEvent);
    this.#socket?.send({ ...request, id });
    const answer = await this.until(() => this.messages.find((it) => "id" in it && it.id === id));
    return answer.type === "error" ? answer : undefined;
  }

  /** As `ask`, but a refusal throws. */
  async tell(request: TournamentRequest): Promise<void> {
    const refusal = await this.ask(request);
    if (refusal) throw new Error(`${request.type} was refused: ${refusal.message}`);
  }

  where(condition: (tournament: Tournament) => unknown, timeoutMs?: number): Promise<Tournament> {
    const find = () => (this.#tournament && condition(this.#tournament) ? this.#tournament : false);
    return this.until(find, `a tournament where ${condition}`, timeoutMs);
  }

  /** Waits until `find` returns something, asking again after each frame of either socket. */
  async until<T>(find: () => T | undefined | false, what = String(find), timeoutMs = PATIENCE_MS) {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const found = find();
      if (found !== undefined && found !== false) return found;
      if (signal.aborted || this.closeCode) {
        const { closeCode, refusals } = this;
        const seen = JSON.stringify({ closeCode, refusals, ...this.#tournament }).slice(0, 4000);
        throw new Error(`Gave up waiting for ${what}: ${seen}`);
      }
      await once(this.#changes, "change", { signal }).catch(() => {});
    }
  }

  /** Closes their page. They stay in the tournament. */
  go(): void {
    this.#hasGone = true;
    for (const socket of [this.#socket, this.room]) socket?.cut();
  }

  /** Keeps a socket open while it `isWanted`. Resolves to the code of a close that is final. */
  async #keepOpen(path: string, isWanted: () => boolean, hear: (socket: Socket) => void) {
    const giveUpAt = () => Date.now() + 10_000;
    const asked = `${path}${path.includes("?") ? "&" : "?"}refusal=frame`;
    for (let until = giveUpAt(); isWanted() && !this.#hasGone && Date.now() < until; ) {
      const socket = await this.client.socket(asked).catch(() => undefined);
      if (socket) {
        const onMessage = (): void => {
          const frame = socket.frames.at(-1);
          if (frame?.type === "error") this.refusals.push(frame.code);
          hear(socket);
          this.#changes.emit("change");
        };
        // Frames may have come with the upgrade itself.
        for (const frame of socket.frames.splice(0)) {
          socket.frames.push(frame);
          onMessage();
        }
        socket.ws.on("message", onMessage);
        if (this.#hasGone) socket.cut();
        if (!socket.closeEvent) await new Promise((closed) => socket.ws.once("close", closed));
        const code = socket.closeEvent?.code ?? 0;
        if (code >= 4000 && code <= 4005) return code;
        await this.offlineUntil;
        until = giveUpAt();
      }
      await setTimeout(RETRY_MS, undefined, { ref: false });
    }
  }

  async #follow(path: string): Promise<void> {
    const hear = (socket: Socket): void => {
      this.#socket = socket;
      const message = socket.frames.pop() as TournamentMessage;
      socket.raw.length = 0;
      if (message.type !== "tournament") return void this.messages.push(message);
      this.#tournament = message;
      this.onFrame?.(message);
      this.#goToDuel();
    };
    this.closeCode = await this.#keepOpen(path, () => true, hear);
    this.#changes.emit("change");
  }

  #goToDuel(): void {
    const duel = this.#tournament?.your_duel;
    if (duel && this.#style && duel.invite !== this.#duel) void this.#sitDown(duel);
  }

  async #sitDown({ code, invite }: CreatedRoom): Promise<void> {
    this.#duel = invite;
    this.room?.ws.close(1000);
    this.room = undefined;
    let played: unknown;
    const hear = (socket: Socket): void => {
      const table = socket.frames.at(-1);
      if (table?.type !== "table" || this.#duel !== invite) return;
      this.onFrame?.(table);
      const isNews = socket !== this.room || played !== table.turn;
      this.room = socket;
      if (!isNews || !table.legal) return;
      played = table.turn;
      void this.#move(socket);
    };
    const isWanted = () => this.#tournament?.your_duel?.invite === invite;
    await this.#keepOpen(`/api/rooms/${code}/socket?invite=${invite}`, isWanted, hear);
  }

  async #move(socket: Socket): Promise<void> {
    const { table } = socket;
    const action = table.legal && (await this.#style?.(table));
    if (action && !socket.closeEvent) socket.send({ ...action, turn: table.turn, id: table.turn });
  }
}
