import { computed } from "@preact/signals";
import type { Room } from "../store/room";

/** Keeps the screen on while a game is in play. */
export function stayAwake(room: Room): () => void {
  const playing = computed(() => room.shown.value?.phase === "playing");
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => {
    void lock?.then((held) => held?.release());
    lock = undefined;
  };
  // The browser drops the lock whenever the page is hidden, and may refuse it to save power.
  const update = (): void => {
    release();
    if (playing.value && !document.hidden) {
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
  };
  const stop = playing.subscribe(update);
  document.addEventListener("visibilitychange", update);
  return () => {
    stop();
    document.removeEventListener("visibilitychange", update);
    release();
  };
}

/** iOS lays its keyboard over the page rather than shrinking it, so the room is told what is left. */
export function fitAboveKeyboard(): () => void {
  const { style } = document.documentElement;
  const fit = (): void => {
    if (!visualViewport || visualViewport.scale > 1.01) return;
    style.setProperty("--visible-height", `${visualViewport.height}px`);
    scrollTo(0, 0);
  };
  visualViewport?.addEventListener("resize", fit);
  return () => {
    visualViewport?.removeEventListener("resize", fit);
    style.removeProperty("--visible-height");
  };
}
