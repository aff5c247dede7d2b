import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/site";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** A component whose code is fetched when it is first drawn. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
): FunctionComponent<P> {
  const loaded = signal<ComponentType<P> | "failed" | null>(null);
  const fetchOnce = async (): Promise<void> => {
    const result = await load().catch(() => "failed" as const);
    // `load` may make a new component each time, and a change of component loses its state.
    if (loaded.value === null || loaded.value === "failed") loaded.value = result;
  };
  return (props) => {
    useEffect(() => void fetchOnce(), []);
    const Loaded = loaded.value;
    if (Loaded === "failed") return <LoadFailed />;
    return Loaded && <Loaded {...props} />;
  };
}

function LoadFailed() {
  return (
    <Notice tone="error">
      {t.loadFailed}
      <Button small onClick={() => location.reload()}>
        {t.retry}
      </Button>
    </Notice>
  );
}
