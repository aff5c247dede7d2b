import "./notice.css";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Words } from "../i18n/names";
import type { Tone } from "./Notice";

const SHOWN_MS = 4500;
const current = signal<{ text: Words; tone: Tone } | null>(null);
const inlined = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing message at the top of the page. An open dialog covers it, so use a `Notice` there. */
export function toast(text: Words, tone: Tone = "info"): void {
  current.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => {
    current.value = null;
  }, SHOWN_MS);
}

/** A page on which nothing may be covered draws its own, `inline`, and the site's gives way. */
export function Toasts({ inline = false }: { inline?: boolean }) {
  useLayoutEffect(() => {
    if (!inline) return;
    inlined.value++;
    return () => void inlined.value--;
  }, [inline]);
  if (!inline && inlined.value > 0) return null;
  const shown = current.value;
  return (
    <div class={inline ? "toasts" : "toasts floating"} aria-live="assertive">
      {shown && (
        <p key={shown} class={`notice ${shown.tone}`}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
