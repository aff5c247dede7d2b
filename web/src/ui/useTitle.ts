import { useEffect } from "preact/hooks";
import { brand } from "../lib/brand";
import { plain } from "../lib/names";

/** Names the browser's tab while the caller is on the page. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${plain(title)} · ${brand.name}` : brand.name;
  }, [title]);
}
