import { computed, type ReadonlySignal } from "@preact/signals";
import type { Room } from "../store/room";

/** A lock that was dropped or refused is asked for again before any display would dim. */
const RETAKE_MS = 10_000;

/** Keeps the screen on while a game is in play, and round one table between games too. */
export const stayAwake = (room: Room): (() => void) =>
  keepAwake(
    computed(() => room.shown.value?.phase === "playing" || !!room.shown.value?.room.in_person),
  );

export function keepAwake(wanted: ReadonlySignal<boolean>): () => void {
  const stopped = new AbortController();
  const isWanted = (): boolean => wanted.peek() && !document.hidden && !stopped.signal.aborted;
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  let everHeld = false;
  // The browser drops the lock whenever the page is hidden, and may refuse it to save power.
  const update = async (tap?: Event): Promise<void> => {
    // WebKit grants a page's first lock only during a tap, and someone else may start the game.
    const asks = (isWanted() || (tap && !everHeld)) && (!lock || lock.released);
    if (asks && !asking) {
      asking = true;
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      asking = false;
      everHeld ||= lock !== undefined;
    }
    if (isWanted()) return;
    void lock?.release();
    lock = undefined;
  };
  const stop = wanted.subscribe(() => void update());
  const retake = setInterval(() => update(), RETAKE_MS);
  const { signal } = stopped;
  document.addEventListener("visibilitychange", () => update(), { signal });
  // An iPhone sends no click for a tap on plain text.
  for (const tap of ["touchend", "click"]) addEventListener(tap, update, { signal, capture: true });
  return () => {
    stop();
    clearInterval(retake);
    stopped.abort();
    void update();
  };
}

/** iOS lays its keyboard over the page rather than shrinking it, so the room is told what is left. */
export function fitAboveKeyboard(): () => void {
  const { style } = document.documentElement;
  const fit = (): void => {
    if (!visualViewport || visualViewport.scale > 1.01) return;
    style.setProperty("--visible-height", `${visualViewport.height}px`);
    // What is left may be so little that the room scrolls.
    document.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
    scrollTo(0, 0);
  };
  visualViewport?.addEventListener("resize", fit);
  return () => {
    visualViewport?.removeEventListener("resize", fit);
    style.removeProperty("--visible-height");
  };
}
