// The only door to the runtime. Miniflare has tools of its own under some paths, and obeys some
// headers, so neither may come from outside.

import {
  type ClientRequest,
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
  type Server,
  ServerResponse,
} from "node:http";
import { isIP, type Socket } from "node:net";
import { pipeline } from "node:stream";

const RUNTIME_PATH = /^\/+(cdn-cgi|__)/i;
const RUNTIME_HEADER = /^(mf-|x-mf-|cf-|x-forwarded-|(connection|keep-alive|upgrade|expect)$)/;
const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;
/** Twice the largest picture. Below this, the Worker names the route's own limit. */
const MAX_BODY_BYTES = 128 * 1024;
/** As long as a page waits for its answer. */
const REQUEST_MS = 20_000;

export interface FrontOptions {
  /** The runtime's port on loopback. */
  runtimePort: number;
  /** Whether only a proxy can connect, so that the last address in X-Forwarded-For is the client. */
  behindProxy: boolean;
  /** How long a request may take to arrive whole. */
  requestMs?: number;
}

export function createFront(options: FrontOptions): Server {
  const timeouts = {
    requestTimeout: options.requestMs ?? REQUEST_MS,
    connectionsCheckingInterval: 1000,
  };
  // The runtime hangs up on a body that it will not read, and its answer may then be lost.
  const front = createServer(timeouts, (incoming, response) => {
    const body: Buffer[] = [];
    let size = 0;
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) body.push(chunk);
    });
    incoming.on("end", () => {
      if (size > MAX_BODY_BYTES) refuse(response, 413, "too_large");
      else forward(incoming, response, options, {})?.end(Buffer.concat(body));
    });
  });

  front.on("upgrade", (incoming, socket: Socket, early) => {
    socket.on("error", () => socket.destroy());
    // Until the runtime agrees, this is one request with one reply, and nothing more is passed on.
    const refusal = new ServerResponse(incoming);
    refusal.shouldKeepAlive = false;
    refusal.assignSocket(socket);
    refusal.on("finish", () => socket.destroySoon());
    if (incoming.method !== "GET" || hasBody(incoming)) return refuse(refusal, 400, "malformed");

    const upgrade = { connection: "Upgrade", upgrade: incoming.headers.upgrade };
    const outgoing = forward(incoming, refusal, options, upgrade);
    outgoing?.end().on("upgrade", (reply, runtime, runtimeEarly) => {
      refusal.detachSocket(socket);
      const headers = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join("")}\r\n`);
      socket.write(runtimeEarly);
      runtime.setNoDelay().write(early);
      pipeline(socket, runtime, socket, () => {});
    });
  });
  return front;
}

function forward(
  incoming: IncomingMessage,
  response: ServerResponse,
  { runtimePort, behindProxy }: FrontOptions,
  extra: OutgoingHttpHeaders,
): ClientRequest | undefined {
  // The runtime gets the path as it is judged here, with its dot segments resolved.
  const url = incoming.url?.startsWith("/") ? URL.parse(`http://site${incoming.url}`) : null;
  if (!url || !HOST.test(incoming.headers.host ?? "")) return refuse(response, 400, "malformed");
  if (RUNTIME_PATH.test(unescapeAscii(url.pathname))) return refuse(response, 404, "not_found");

  const kept = Object.entries(incoming.headers).filter(([name]) => !RUNTIME_HEADER.test(name));
  const client = clientAddress(incoming, behindProxy);
  const outgoing = request({
    host: "127.0.0.1",
    port: runtimePort,
    agent: false,
    method: incoming.method,
    path: url.pathname + url.search,
    headers: { ...Object.fromEntries(kept), ...extra, "cf-connecting-ip": client },
  });
  outgoing.on("response", (reply) => {
    // The runtime answers an uncaught exception with its stack.
    if (reply.statusCode === 500) {
      reply.resume();
      return refuse(response, 503, "unavailable");
    }
    const { connection: _, ...headers } = reply.headers;
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, headers), () => {});
  });
  outgoing.on("error", () => {
    if (!response.headersSent) refuse(response, 503, "unavailable");
  });
  response.on("close", () => outgoing.destroy());
  return outgoing;
}

function clientAddress(incoming: IncomingMessage, behindProxy: boolean): string {
  const forwarded = String(incoming.headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  const address = behindProxy && isIP(forwarded) ? forwarded : incoming.socket.remoteAddress;
  return address?.replace(/^::ffff:(?=\d+\.)/, "") ?? "127.0.0.1";
}

function hasBody({ headers }: IncomingMessage): boolean {
  return "transfer-encoding" in headers || Number(headers["content-length"] ?? 0) > 0;
}

function unescapeAscii(path: string): string {
  return path.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
}

const MESSAGES = {
  malformed: "The request's address, Host or upgrade cannot be read.",
  not_found: "There is nothing at this address.",
  too_large: `A request's body may hold at most ${MAX_BODY_BYTES} bytes.`,
  unavailable: "The server could not do that just now. Try again.",
};

function refuse(response: ServerResponse, status: number, code: keyof typeof MESSAGES): undefined {
  response.writeHead(status, {
    "Content-Type": "application/json",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
  });
  response.end(JSON.stringify({ error: { code, message: MESSAGES[code] } }));
}
