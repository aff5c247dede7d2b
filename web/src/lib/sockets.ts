// What the sockets of a room and of the hall share.

import { api } from "./api";

/** A server that is restarting, or a passing fault, costs fewer than this in a row. */
export const FAILURES_UNTIL_ASKING = 3;

/** The site answers plain requests, so something on the way refuses WebSockets. */
export class SocketsBlocked extends Error {}

export const socketUrl = (path: string): string => location.origin.replace(/^http/, "ws") + path;

/** Tells a page's own dead socket from another page's live one. */
export const newPageName = (): string => Math.random().toString(36).slice(2, 10);

export const screenSocketPath = (secret: string): string =>
  `/api/screen/socket?secret=${encodeURIComponent(secret)}&refusal=frame`;

/** A browser gives no cause for a socket that does not open, but a request may. Word it with `explain`. */
export function whyNoSocket(): Promise<unknown> {
  return api("GET", "/api/me").then(
    () => new SocketsBlocked(),
    (error: unknown) => error,
  );
}
