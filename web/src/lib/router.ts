import { signal } from "@preact/signals";

export type Params = Record<string, string>;

export interface PageProps {
  params: Params;
}

/** The address being shown. */
export const address = signal(new URL(location.href));

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.value = new URL(location.href);
  if (!replace) scrollTo(0, 0);
}

/** The values of `pattern`'s `:name` parts, or null when `path` is another page. */
export function match(pattern: string, path: string): Params | null {
  const named = pattern.replace(/\/$/, "").replace(/:(\w+)/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${named}/?$`).exec(path);
  return found && { ...found.groups };
}

/** Makes every plain link within the site change the page without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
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
