import { useEffect } from "preact/hooks";

/** Names the browser's tab while the caller is on the page. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Facecard` : "Facecard";
  }, [title]);
}
