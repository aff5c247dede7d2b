import { signal } from "@preact/signals";
import { here, isMasked, masked, maskOf } from "./mask";

export type Params = Record<string, string>;

export interface PageProps {
  params: Params;
}

/** The address of the page being shown. */
export const address = signal(here());

// A page cannot refuse Back. So a guarded page has two entries in the history, a `cushion` and the
// page `above` it: Back lands on the cushion, still within the page, which then steps forward again.
// Once the guard is gone the cushion is stepped over, and the two count as one.
type Entry = "cushion" | "above" | null;

let askFirst: (() => void) | null = null;
let entry: Entry = history.state;

function write(how: "pushState" | "replaceState", kind: Entry, to?: string | URL): void {
  const url = new URL(to ?? location.href, location.href);
  const path = url.pathname + url.search;
  history[how](kind, "", path === masked.peek() ? maskOf(path) : to);
  entry = kind;
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) {
    replaceEntry(to);
  } else if (askFirst) {
    askFirst();
    return;
  } else {
    if (entry === "cushion") write("replaceState", null);
    write("pushState", null, to);
    scrollTo(0, 0);
  }
  address.value = here();
}

/** Makes `path` this page's address, which the address bar shows unless it is `hidden`. */
export function setAddress(path: string, hidden: boolean): void {
  const { pathname, search } = here();
  if (pathname + search === path && isMasked() === hidden) return;
  masked.value = hidden ? path : "";
  navigate(path, { replace: true });
}

/** Changes where a reload leads, and not the page on screen. */
export function replaceEntry(to: string): void {
  write("replaceState", entry, to);
}

/** Until the returned function is called, Back and the site's links call `ask` and go nowhere. */
export function guardExit(ask: () => void): () => void {
  askFirst = ask;
  addCushion();
  return () => {
    if (askFirst === ask) askFirst = null;
  };
}

function addCushion(): void {
  if (entry === "above") return;
  write("replaceState", "cushion");
  write("pushState", "above");
}

function followHistory(): void {
  const from = entry;
  // The entry may be from before its address was hidden.
  write("replaceState", history.state);
  if (askFirst) stay(from, askFirst);
  else if (entry === "cushion") stepOver(from);
  else address.value = here();
}

function stay(from: Entry, ask: () => void): void {
  if (from === "cushion" && entry === "above") return;
  if (from === "above" && entry === "cushion") {
    history.forward();
  } else {
    // A jump over several entries. Those beyond it are replaced, so none pile up.
    write("pushState", null, address.value);
    addCushion();
  }
  ask();
}

function stepOver(from: Entry): void {
  if (from !== "above") {
    history.forward();
    return;
  }
  // There may be nothing further back, and the address must then still be this page's.
  write("replaceState", "cushion", address.value);
  history.back();
}

/** The values of `pattern`'s `:name` parts, or null when `path` is another page. */
export function match(pattern: string, path: string): Params | null {
  const named = pattern.replace(/\/$/, "").replace(/:(\w+)/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${named}/?$`).exec(path);
  return found && { ...found.groups };
}

/** Makes every plain link within the site change the page without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", followHistory);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented) return;
    if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    if (link.pathname.startsWith("/api/") || link.hash) return;
    event.preventDefault();
    navigate(link.href);
  });
}
