import { randomBytes } from "node:crypto";
import { Socket, type SocketOptions } from "./socket.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests look into replies of every shape
export type Json = any;

export interface Reply {
  status: number;
  headers: Headers;
  bytes: Buffer;
  text: string;
  /** Undefined unless the reply is JSON. */
  json: Json;
}

export function freshNickname(): string {
  return `p${randomBytes(5).toString("hex")}`;
}

/** One visitor over HTTP: keeps cookies, records every reply, and follows no redirect. */
export class Client {
  readonly url: string;
  /** Sent with every request and socket. */
  readonly headers: Record<string, string>;
  readonly cookies = new Map<string, string>();
  readonly replies: Reply[] = [];
  nickname = "";

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = headers;
  }

  /** The `Cookie` header that this visitor sends. */
  get cookie(): string {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
  }

  /** A string or bytes are sent as they are, and any other body as JSON. */
  async request(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const sent = this.#headers(headers);
    // The runtime drops an idle connection after 5 s, and a test that was busy would reuse it unawares.
    sent.set("connection", "close");
    if (body !== undefined && !sent.has("content-type"))
      sent.set("content-type", "application/json");
    const response = await fetch(new URL(path, this.url), {
      method,
      headers: sent,
      body: raw ? (body as BodyInit) : JSON.stringify(body),
      redirect: "manual",
    });
    for (const line of response.headers.getSetCookie()) this.#keepCookie(line);
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
    const json = isJson ? JSON.parse(text) : undefined;
    const reply = { status: response.status, headers: response.headers, bytes, text, json };
    this.replies.push(reply);
    return reply;
  }

  get(path: string, headers?: Record<string, string>): Promise<Reply> {
    return this.request("GET", path, undefined, headers);
  }

  post(path: string, body: unknown = {}, headers?: Record<string, string>): Promise<Reply> {
    return this.request("POST", path, body, headers);
  }

  async signIn(nickname: string = freshNickname()): Promise<this> {
    await this.#succeed("/api/guest", { nickname });
    this.nickname = nickname;
    return this;
  }

  openRoom(settings: object = {}): Promise<{ code: string; invite: string }> {
    return this.#succeed("/api/rooms", { game: "indian-poker", ...settings });
  }

  /** Resolves to the new room's code. */
  async createRoom(settings: object = {}): Promise<string> {
    return (await this.openRoom(settings)).code;
  }

  /** Opens any socket. Rejects with `UpgradeRefused` if the server answers with plain HTTP. */
  socket(path: string, options: SocketOptions = {}): Promise<Socket> {
    const headers = Object.fromEntries(this.#headers(options.headers));
    return Socket.open(new URL(path, this.url.replace(/^http/, "ws")), { ...options, headers });
  }

  /** Opens a room's socket and waits for the first table. */
  async join(code: string, options: SocketOptions & { query?: string } = {}): Promise<Socket> {
    const socket = await this.socket(`/api/rooms/${code}/socket${options.query ?? ""}`, options);
    await socket.tableWhere(() => true);
    return socket;
  }

  async #succeed(path: string, body: object): Promise<Json> {
    const reply = await this.post(path, body);
    if (reply.status >= 300)
      throw new Error(`POST ${path} answered ${reply.status}: ${reply.text}`);
    return reply.json;
  }

  #headers(extra: Record<string, string> = {}): Headers {
    const headers = new Headers(this.headers);
    if (this.cookie) headers.set("cookie", this.cookie);
    for (const [name, value] of Object.entries(extra)) headers.set(name, value);
    return headers;
  }

  #keepCookie(line: string): void {
    const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
    if (value === "" || /;\s*max-age=0\b/i.test(line)) this.cookies.delete(name);
    else this.cookies.set(name, value);
  }
}
