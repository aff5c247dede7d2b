import { type Signal, signal } from "@preact/signals";
import { storedKey } from "./storedKey";

/**
 * A signal kept in the browser, or only in this tab. A later format takes a new `name` or prefix.
 * Storage that is refused, or holds something that fails `accepts`, gives `fallback`.
 */
export function stored<T>(
  name: string,
  fallback: T,
  accepts = (value: unknown): boolean => typeof value === typeof fallback && value !== null,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Signal<T> {
  const key = storedKey(name);
  const kept = signal(fallback);
  try {
    const text = globalThis[area].getItem(key);
    const value: unknown = text === null ? fallback : JSON.parse(text);
    if (accepts(value)) kept.value = value as T;
  } catch {
    // The fallback stands.
  }
  let saved = kept.peek();
  kept.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    try {
      globalThis[area].setItem(key, JSON.stringify(value));
    } catch {
      // The value lasts as long as the page.
    }
  });
  return kept;
}

/** A text that outlasts a reload, and goes with its tab. */
export const storedInTab = (name: string): Signal<string> =>
  stored(name, "", undefined, "sessionStorage");
