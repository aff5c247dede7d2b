import ReconnectingWebSocket from "partysocket/ws";
import type { EarlySocket } from "../../lib/early";
import { type Ending, endingOf } from "../../lib/endings";
import { clamp } from "../../lib/numbers";
import { FAILURES_UNTIL_ASKING, socketUrl } from "../../lib/sockets";
import { type ClientMessage, RETRY_MS, type ServerMessage } from "../../protocol";

const HEARTBEAT_MS = 10_000;
const PONG_WAIT_MS = 6_000;
const [USUAL_RETRY_MS, SLOWEST_RETRY_MS] = RETRY_MS;

/** What the socket sends by itself. */
type Upkeep = { type: "ping" | "sync" };

/** The frames that show a connection to have been admitted. */
const WHOLE_VIEWS = ["table", "tournament"];

interface Listener<In> {
  /** It came `at` this time by `performance.now()`. */
  message(message: In, at: number): void;
  /** The socket is down: for good when there is an `ending`, and otherwise until it is back. */
  closed(ending: Ending | undefined): void;
  /** The first few tries have all failed. */
  neverOpens(): void;
}

/** A room's or a tournament's socket: it comes back by itself, notices silence and never queues. */
export class RoomSocket<In extends { type: string } = ServerMessage, Out = ClientMessage> {
  readonly #socket: ReconnectingWebSocket;
  readonly #stopped = new AbortController();
  readonly #heartbeat = setInterval(() => this.ping(), HEARTBEAT_MS);
  #silence: ReturnType<typeof setTimeout> | undefined;

  /** By `performance.now()`; null while the room has the socket. */
  #downSince: number | null = performance.now();
  #hurry = (): void => {};

  /** The first connection, until it is taken over. */
  #early: EarlySocket | undefined;
  /** When the event that is being played back came. */
  #cameAt: number | undefined;

  /** A connection `isRetry` once it is no longer the player's own opening of the page. */
  constructor(path: (isRetry: boolean) => string, listener: Listener<In>, early?: EarlySocket) {
    this.#early = early;
    let [tries, hasOpened] = [0, false];
    const url = async (): Promise<string> => {
      if (tries === FAILURES_UNTIL_ASKING && !hasOpened) listener.neverOpens();
      await this.#slowDown();
      return socketUrl(path(tries++ > FAILURES_UNTIL_ASKING || hasOpened));
    };
    const socket = new ReconnectingWebSocket(url, [], {
      WebSocket: new Proxy(WebSocket, {
        construct: (_, [address]) => this.#takeOver() ?? new WebSocket(address),
      }),
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 400 + Math.random() * 400,
      maxReconnectionDelay: USUAL_RETRY_MS,
      connectionTimeout: 15_000,
      shouldReconnectOnClose: ({ code }) => !endingOf(code),
    });
    this.#socket = socket;
    socket.onopen = () => this.ping();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#heard();
      hasOpened = true;
      const message: In = JSON.parse(data);
      if (WHOLE_VIEWS.includes(message.type)) this.#downSince = null;
      if (message.type === "probe") this.ping();
      else if (message.type !== "pong")
        listener.message(message, this.#cameAt ?? performance.now());
    };
    socket.onclose = ({ code }) => {
      this.#heard();
      this.#downSince ??= performance.now();
      if (endingOf(code)) this.close();
      listener.closed(endingOf(code));
    };

    const { signal } = this.#stopped;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("offline", () => socket.reconnect(), { signal });
  }

  /** False when the socket is down; the message is then dropped. */
  send(message: Out | Upkeep): boolean {
    return this.#socket.readyState === WebSocket.OPEN && this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#stopped.abort();
    clearInterval(this.#heartbeat);
    this.#heard();
    this.#socket.onclose = null;
    this.#socket.close();
    this.#early?.socket.close();
  }

  /** The socket that the page's head opened. It repeats its events, once the caller listens. */
  #takeOver(): WebSocket | undefined {
    if (!this.#early) return undefined;
    const { socket, heard } = this.#early;
    this.#early = undefined;
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = null;
    queueMicrotask(() => {
      for (const { event, at } of heard) {
        this.#cameAt = at;
        socket.dispatchEvent(event);
      }
      this.#cameAt = undefined;
    });
    return socket;
  }

  /** A long outage is not worth a request every few seconds, so it adds to the usual wait. */
  async #slowDown(): Promise<void> {
    const down = performance.now() - (this.#downSince ?? performance.now());
    const extra = clamp(down / 10, USUAL_RETRY_MS, SLOWEST_RETRY_MS) - USUAL_RETRY_MS;
    if (extra === 0) return;
    await new Promise<void>((resolve) => {
      this.#hurry = resolve;
      setTimeout(resolve, extra);
    });
  }

  #wake(): void {
    this.#hurry();
    if (this.send({ type: "sync" })) this.ping();
    else if (this.#socket.readyState !== WebSocket.CONNECTING) this.#socket.reconnect();
  }

  /** Reconnects unless something is heard soon. */
  ping(): void {
    if (!this.send({ type: "ping" })) return;
    this.#silence ??= setTimeout(() => this.#socket.reconnect(), PONG_WAIT_MS);
  }

  #heard(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }
}
