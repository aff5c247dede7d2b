import ReconnectingWebSocket from "partysocket/ws";
import { account, concernsAccount } from "../../../lib/api";
import { type Ending, endingOf } from "../../../lib/endings";
import { FAILURES_UNTIL_ASKING, socketUrl } from "../../../lib/sockets";
import type { HallMessage } from "../../../protocol";

const HEARTBEAT_MS = 10_000;

interface Listener {
  message(message: HallMessage): void;
  /** The socket is down. Without an `ending` it is coming back. */
  closed?(ending: Ending | undefined): void;
  /** The first few tries have all failed. */
  neverOpens?(): void;
}

/** Keeps one of the hall's sockets open, and returns what closes it. Heartbeats cost the operator nothing. */
export function openHallSocket(path: string, listener: Listener): () => void {
  let [tries, hasOpened] = [0, false];
  const url = (): string => {
    if (tries++ === FAILURES_UNTIL_ASKING && !hasOpened) listener.neverOpens?.();
    return socketUrl(`${path}?refusal=frame&account=${account.shown()}`);
  };
  const socket = new ReconnectingWebSocket(url, [], {
    maxEnqueuedMessages: 0,
    // Spread out, since a deploy drops every main page at once.
    minReconnectionDelay: 1000 + Math.random() * 2000,
    maxReconnectionDelay: 60_000,
    connectionTimeout: 15_000,
    shouldReconnectOnClose: ({ code }) => !endingOf(code),
  });
  let unanswered = 0;
  const ping = (): void => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (unanswered++ > 1) socket.reconnect();
    else socket.send('{"type":"ping"}');
  };
  const heartbeat = setInterval(ping, HEARTBEAT_MS);
  socket.onopen = () => {
    unanswered = 0;
    ping();
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    [unanswered, hasOpened] = [0, true];
    const message: HallMessage = JSON.parse(data);
    if (message.type === "error" && concernsAccount(message)) account.doubt();
    listener.message(message);
  };
  socket.onclose = ({ code }) => {
    if (endingOf(code) === "signed_out") account.doubt();
    listener.closed?.(endingOf(code));
  };
  return () => {
    clearInterval(heartbeat);
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
}
