// The build writes this into the page's head, so it runs a round trip before any other script. It asks
// for all that the address's first screen needs, at once. Keep it small: every page carries it.

import { dayAt, fileOf, now } from "./features/daily/today";
import type { Early } from "./lib/early";
import { newPageName, socketUrl } from "./lib/sockets";
import { storedKey } from "./lib/storedKey";

/** The files of each first screen, from `web/inline-head.ts`. */
declare const FILES: Record<
  "home" | "signIn" | "lobby" | "room" | "tournament" | "tournamentGreeting" | "daily",
  string[]
>;

const early: Early = { replies: new Map() };
globalThis.early = early;

function preload(files: string[]): void {
  for (const href of files) {
    const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
    document.head.append(
      Object.assign(document.createElement("link"), kind, { href, crossOrigin: "" }),
    );
  }
}

function ask(path: string): void {
  const reply = fetch(path);
  // Whoever takes the reply reports its failure.
  reply.catch(() => {});
  early.replies.set(path, reply);
}

function connect(path: string, query: URLSearchParams, page = ""): WebSocket {
  query.set("refusal", "frame");
  const socket = new WebSocket(socketUrl(`${path}?${query}`));
  const heard: NonNullable<Early["socket"]>["heard"] = [];
  socket.onopen =
    socket.onmessage =
    socket.onerror =
    socket.onclose =
      (event: Event) => heard.push({ event, at: performance.now() });
  early.socket = { path, page, socket, heard };
  return socket;
}

/** Coming back takes what the page has stored, such as the way in while the database is down. */
function wasIn(code: string): boolean {
  try {
    return JSON.parse(localStorage.getItem(storedKey("last-room")) ?? "null")?.code === code;
  } catch {
    return false;
  }
}

const { pathname, searchParams } = new URL(location.href);
const code = /^\/r\/(\d{4,12})$/.exec(pathname)?.[1];
const tournament = /^\/t\/(\w+)$/.exec(pathname)?.[1];
const invite = searchParams.get("invite");
// The Worker has seen a session's cookie, which a script cannot. It may yet prove to have expired.
const hasCookie = document.documentElement.hasAttribute("data-cookie");
const isDaily = pathname.startsWith("/daily");

// A visitor's daily five cost the Worker no request.
ask(isDaily ? fileOf(dayAt(now())) : "/api/me");
if (isDaily) {
  preload(FILES.daily);
} else if (pathname === "/") {
  preload(FILES.home);
} else if (pathname.startsWith("/r/") && hasCookie) {
  // A duel starts by itself, and must not do so before its page can add a seed to the deal.
  if (code && !searchParams.has("t") && !wasIn(code)) {
    const page = newPageName();
    const query = new URLSearchParams({ page, ...(invite && { invite }) });
    for (const flag of ["watch", "resume"]) if (searchParams.has(flag)) query.set(flag, "1");
    const socket = connect(`/api/rooms/${code}/socket`, query, page);
    preload(FILES.lobby);
    const unlessLobby = ({ data }: MessageEvent<string>): void => {
      if (JSON.parse(data).phase !== "lobby") preload(FILES.room);
    };
    socket.addEventListener("message", unlessLobby, { once: true });
  } else {
    preload(FILES.room);
  }
} else if (code) {
  if (invite) ask(`/api/rooms/${code}/invitation?${new URLSearchParams({ invite })}`);
  preload(FILES.signIn);
} else if (tournament && hasCookie) {
  preload(FILES.tournament);
  connect(`/api/tournaments/${tournament}/socket`, new URLSearchParams());
} else if (tournament) {
  ask(`/api/tournaments/${tournament}`);
  preload(FILES.tournamentGreeting);
}
