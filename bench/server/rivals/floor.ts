// The least a Durable Object can do for an action: one small row, and a frame to each player. It has
// no game; the turn just passes back and forth.

import { DurableObject } from "cloudflare:workers";
import { answerHeartbeats, route } from "./route.ts";

interface Env {
  ROOMS: DurableObjectNamespace;
  FRAME_BYTES: string;
}

export class Room extends DurableObject<Env> {
  #turn: number;
  readonly #padding = "x".repeat(Number(this.env.FRAME_BYTES) - 80);

  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    answerHeartbeats(state);
    this.#turn = state.storage.kv.get("turn") ?? 0;
  }

  override fetch(request: Request): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    const { seat } = route(request);
    this.ctx.acceptWebSocket(server, [String(seat)]);
    server.send(this.#frame(seat));
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(_: WebSocket, message: string): void {
    if (JSON.parse(message).turn !== this.#turn) return;
    this.ctx.storage.kv.put("turn", ++this.#turn);
    for (const seat of [0, 1]) {
      for (const socket of this.ctx.getWebSockets(String(seat))) socket.send(this.#frame(seat));
    }
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  #frame(seat: number): string {
    const legal = this.#turn % 2 === seat ? '{"min":1,"max":9}' : "null";
    return `{"type":"table","phase":"playing","turn":${this.#turn},"legal":${legal},"pad":"${this.#padding}"}`;
  }
}

/** The least a page can do for an invite. */
const PAGE = `<!doctype html><main></main><script>
new WebSocket("ws://" + location.host + "/api/rooms/0/socket").onmessage = ({ data }) =>
  (document.querySelector("main").textContent = JSON.parse(data).type);
</script>`;

export default {
  fetch: (request, env) =>
    request.headers.has("Upgrade")
      ? env.ROOMS.getByName(route(request).code).fetch(request)
      : new Response(PAGE, { headers: { "Content-Type": "text/html" } }),
} satisfies ExportedHandler<Env>;
