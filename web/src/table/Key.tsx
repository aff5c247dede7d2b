import "./controls.css";
import { shortcutsOn } from "./shortcuts";

/** A button's shortcut, shown where there is likely to be a keyboard. */
export function Key({ name }: { name: string }) {
  return shortcutsOn.value ? <span class="key" aria-hidden="true" data-key={name} /> : null;
}
