import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/site";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** A hook that fetches some code when its caller is first drawn, and gives null until it has come. */
export function later<T extends object>(load: () => Promise<T>): () => T | "failed" | null {
  const loaded = signal<T | "failed" | null>(null);
  const fetchOnce = async (): Promise<void> => {
    const result = await load().catch(() => "failed" as const);
    // `load` may make a new component each time, and a change of component loses its state.
    if (loaded.value === null || loaded.value === "failed") loaded.value = result;
  };
  return function useLater() {
    useLayoutEffect(() => void fetchOnce(), []);
    return loaded.value;
  };
}

/** A component whose code is fetched when it is first drawn. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
): FunctionComponent<P> {
  const useLoaded = later(load);
  return (props) => {
    const Loaded = useLoaded();
    if (Loaded === "failed") return <LoadFailed />;
    return Loaded && <Loaded {...props} />;
  };
}

export function LoadFailed() {
  return (
    <Notice tone="error">
      {t.loadFailed}
      <Button small onClick={() => location.reload()}>
        {t.retry}
      </Button>
    </Notice>
  );
}
