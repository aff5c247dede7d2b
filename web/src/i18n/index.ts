import { stored } from "../lib/storage";

export type Language = "en" | "ko";

const isLanguage = (value: unknown): value is Language => value === "en" || value === "ko";
const preferred = navigator.languages?.map((tag) => tag.slice(0, 2)).find(isLanguage);

export const language = stored<Language>("language", preferred ?? "en", isLanguage);

language.subscribe((current) => {
  globalThis.document?.documentElement.setAttribute("lang", current);
});

/**
 * One feature's texts. The Korean must have the English's shape, so a missing one fails the type
 * check. Reading a text while drawing follows the player's language.
 */
export function defineTexts<T extends object>(en: T, ko: NoInfer<T>): Readonly<T> {
  return new Proxy(en, { get: (_, key) => (language.value === "ko" ? ko : en)[key as keyof T] });
}

/** "A, B and C", or "A, B, C" in Korean. */
export function list(items: string[]): string {
  return language.value === "ko" ? items.join(", ") : new Intl.ListFormat("en-GB").format(items);
}

/** A day and a time, from seconds since 1970. */
export function timeOf(seconds: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(seconds * 1000).toLocaleString(language.value, style);
}

/** Whole minutes until a time in seconds since 1970, and at least one. */
export const minutesTo = (seconds: number): number =>
  Math.max(1, Math.ceil((seconds - Date.now() / 1000) / 60));
