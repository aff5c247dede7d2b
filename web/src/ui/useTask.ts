import { useSignal } from "@preact/signals";
import { explain } from "../i18n/refusals";

export interface Task {
  busy: boolean;
  /** Why the last run failed, in the player's language. */
  error: string | null;
  /** Does nothing while an earlier run is still going. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of a request that a button or form starts. */
export function useTask(): Task {
  const busy = useSignal(false);
  const failure = useSignal<unknown>(null);
  return {
    busy: busy.value,
    error: failure.value === null ? null : explain(failure.value),
    async run(work) {
      if (busy.value) return;
      busy.value = true;
      failure.value = null;
      try {
        await work();
      } catch (error) {
        failure.value = error;
      } finally {
        busy.value = false;
      }
    },
  };
}
