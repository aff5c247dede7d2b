import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { explain } from "../i18n/refusals";

export interface Loaded<T> {
  /** Undefined until it has come. */
  value: T | undefined;
  /** Why it did not come, in the player's language. */
  error: string | null;
  retry(): void;
}

/** Runs `load` when first drawn and whenever `key` changes, and ignores an outdated answer. */
export function useLoaded<T>(
  key: string,
  load: (isWanted: () => boolean) => Promise<T>,
): Loaded<T> {
  const result = useSignal<{ value?: T; failure?: unknown }>({});
  const tries = useSignal(0);
  useEffect(() => {
    let wanted = true;
    const keep = (outcome: typeof result.value): void => {
      if (wanted) result.value = outcome;
    };
    load(() => wanted).then(
      (value) => keep({ value }),
      (failure: unknown) => keep({ failure }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries.value]);
  const { value, failure } = result.value;
  return { value, error: failure ? explain(failure) : null, retry: () => void tries.value++ };
}
