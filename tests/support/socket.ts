import { EventEmitter, once } from "node:events";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { ServerMessage as AnyMessage } from "../../web/src/protocol.ts";

/** The specs' shared helpers play these two. Another game's specs cast to that game's own view. */
type ServerMessage =
  | Exclude<AnyMessage, { type: "table" }>
  | Extract<AnyMessage, { game: "indian-poker" | "blackjack" }>;

export type Frame<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;
export type TableFrame = Frame<"table">;

export interface SocketOptions {
  headers?: Record<string, string>;
  /** Leaves the room's `probe` unanswered, like a connection that died. */
  silent?: boolean;
}

const PATIENCE_MS = 30_000;

export class UpgradeRefused extends Error {
  readonly status: number;
  readonly body: string;

  constructor(status: number, body: string) {
    super(`The socket was refused with ${status}: ${body}`);
    this.status = status;
    this.body = body;
  }
}

/** A WebSocket that records every frame, and waits on conditions. */
export class Socket {
  readonly ws: WebSocket;
  /** Every frame as it came, and the same parsed. */
  readonly raw: string[] = [];
  readonly frames: ServerMessage[] = [];
  closeEvent?: { code: number; reason: string };
  silent: boolean;
  readonly #changes = new EventEmitter();
  readonly #taken = new Set<ServerMessage>();

  private constructor(url: URL, options: SocketOptions) {
    this.silent = options.silent ?? false;
    this.ws = new WebSocket(url, { headers: options.headers ?? {}, handshakeTimeout: PATIENCE_MS });
    this.ws.on("message", (data) => {
      const frame: ServerMessage = JSON.parse(String(data));
      this.raw.push(String(data));
      this.frames.push(frame);
      if (frame.type === "probe" && !this.silent) this.send({ type: "ping" });
      this.#changes.emit("change");
    });
    // Both close frames have passed. The runtime would hold on for 10 s to a socket that never spoke.
    this.ws.on("upgrade", ({ socket }) => socket.once("finish", () => socket.destroy()));
    this.ws.on("close", (code, reason) => {
      this.closeEvent = { code, reason: String(reason) };
      this.#changes.emit("change");
    });
  }

  static open(url: URL, options: SocketOptions = {}): Promise<Socket> {
    const socket = new Socket(url, options);
    return new Promise((resolve, reject) => {
      socket.ws.on("open", () => resolve(socket)).on("error", reject);
      socket.ws.on("unexpected-response", async (_, response) => {
        reject(new UpgradeRefused(response.statusCode ?? 0, await text(response)));
        socket.ws.terminate();
      });
    });
  }

  /** A string or bytes are sent as they are, and anything else as JSON. */
  send(message: unknown): void {
    const raw = typeof message === "string" || message instanceof Uint8Array;
    this.ws.send(raw ? message : JSON.stringify(message));
  }

  all<Type extends ServerMessage["type"]>(type: Type): Frame<Type>[] {
    return this.frames.filter((frame): frame is Frame<Type> => frame.type === type);
  }

  /** The latest table. */
  get table(): TableFrame {
    const table = this.#latestTable();
    if (!table) throw new Error("No table has arrived.");
    return table;
  }

  /** Waits until the latest table meets the condition. */
  tableWhere(condition: (table: TableFrame) => unknown, timeoutMs?: number): Promise<TableFrame> {
    const find = (): TableFrame | undefined => {
      const table = this.#latestTable();
      return table && condition(table) ? table : undefined;
    };
    return this.until(find, `a table where ${condition}`, timeoutMs);
  }

  /** The oldest such frame that `next` has not returned before, even if it came before this call. */
  async next<Type extends ServerMessage["type"]>(
    type: Type,
    condition: (frame: Frame<Type>) => unknown = () => true,
    timeoutMs?: number,
  ): Promise<Frame<Type>> {
    const take = (): Frame<Type> | undefined => {
      const frame = this.all(type).find((frame) => !this.#taken.has(frame) && condition(frame));
      if (frame) this.#taken.add(frame);
      return frame;
    };
    return this.until(take, `a "${type}" where ${condition}`, timeoutMs);
  }

  /** Waits for the socket to be closed. */
  closed(timeoutMs?: number): Promise<{ code: number; reason: string }> {
    return this.until(() => this.closeEvent, "the socket to close", timeoutMs);
  }

  async close(): Promise<void> {
    this.ws.close(1000);
    await this.closed();
  }

  /** Drops the connection with no close frame. */
  cut(): void {
    this.ws.terminate();
  }

  /** Waits until `find` returns something, asking again after each frame. */
  async until<T>(
    find: () => T | undefined | false,
    what = String(find),
    timeoutMs = PATIENCE_MS,
  ): Promise<T> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const found = find();
      if (found !== undefined && found !== false) return found;
      if (this.closeEvent || signal.aborted) {
        const cause = this.closeEvent ? `Closed (${JSON.stringify(this.closeEvent)})` : "Timed out";
        throw new Error(
          `${cause} waiting for ${what}. The last frames:\n${this.raw.slice(-3).join("\n")}`,
        );
      }
      await once(this.#changes, "change", { signal }).catch(() => {});
    }
  }

  #latestTable(): TableFrame | undefined {
    return this.frames.findLast((frame): frame is TableFrame => frame.type === "table");
  }
}
