import { useEffect } from "preact/hooks";
import { plain, type Words } from "../i18n/names";
import { brand } from "../lib/brand";

/** Names the browser's tab while the caller is on the page. */
export function useTitle(title: Words | undefined): void {
  const text = title ? `${plain(title)} · ${brand.name}` : brand.name;
  useEffect(() => {
    document.title = text;
  }, [text]);
}
