// What `head.ts` began before this script came. Each thing can be taken once.

export interface EarlySocket {
  /** Without its query. */
  path: string;
  /** The `page` that it named, if it is a room's. */
  page: string;
  socket: WebSocket;
  /** Every event so far, and when it came by `performance.now()`. */
  heard: Array<{ event: Event; at: number }>;
}

export interface Early {
  replies: Map<string, Promise<Response>>;
  socket?: EarlySocket;
}

declare global {
  var early: Early | undefined;
}

export function takeReply(path: string): Promise<Response> | undefined {
  const reply = globalThis.early?.replies.get(path);
  globalThis.early?.replies.delete(path);
  return reply;
}

/** The taker must close it. */
export function takeSocket(path: string): EarlySocket | undefined {
  const socket = globalThis.early?.socket;
  if (socket?.path !== path) return undefined;
  delete globalThis.early?.socket;
  return socket;
}

/** For a page that will not come to the screen that it was opened for. */
export function dropSocket(): void {
  globalThis.early?.socket?.socket.close();
  delete globalThis.early?.socket;
}
