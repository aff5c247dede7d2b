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
    loaded.value = await load().catch(() => "failed" as const);
  };
  return (props) => {
    useEffect(() => void fetchOnce(), []);
    const Loaded = loaded.value;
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
