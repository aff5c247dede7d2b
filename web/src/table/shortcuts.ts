import { useLayoutEffect, useRef } from "preact/hooks";
import { stored } from "../lib/storage";

/** Single keys can be set off by speech input, so the player may turn them off. */
export const shortcutsOn = stored("shortcuts", true);

/**
 * Runs an action when its key is pressed, unless the player is typing or a dialog is open. Keys are
 * named by `KeyboardEvent.code`, such as `KeyF`, so that they also work with a Korean layout.
 * An input marked `data-shortcuts` lets them through.
 */
export function useShortcuts(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const action = latest.current[event.code];
      if (!action || !shortcutsOn.value || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = "input:not([data-shortcuts]), textarea, select, dialog, [role=log]";
      if (event.target instanceof Element && event.target.closest(typing)) return;
      event.preventDefault();
      // A held key may dial an amount, but must not play the next turn too.
      if (!event.repeat || !event.code.startsWith("Key")) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
