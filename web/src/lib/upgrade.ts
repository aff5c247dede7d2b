import { dropSocket } from "./early";
import { stored } from "./storage";

const RELOAD_GAP_MS = 30_000;

let unfinished: Promise<unknown> = Promise.resolve();

/** An upgrade removes the old release's files, so a page that misses one fetches the new release. */
export function reloadWhenOutdated(): void {
  const lastReload = stored("reloaded", 0);
  addEventListener("vite:preloadError", () => {
    dropSocket();
    if (!navigator.onLine || Math.abs(Date.now() - lastReload.value) < RELOAD_GAP_MS) return;
    lastReload.value = Date.now();
    // Without storage the gap cannot be kept, and the page would reload for ever.
    if (stored("reloaded", 0).value !== lastReload.value) return;
    void unfinished.then(() => location.reload());
  });
}

/** Makes that reload wait for `work`, which it would otherwise lose. */
export function finishBeforeReload<T>(work: Promise<T>): Promise<T> {
  unfinished = Promise.allSettled([unfinished, work]);
  return work;
}
