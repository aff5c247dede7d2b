import { t } from "../i18n/site";
import { Button } from "./Button";
import { Notice } from "./Notice";
import type { Loaded } from "./useLoaded";

/** Says why something did not load, and offers another try. It draws nothing otherwise. */
export function LoadError({ of }: { of: Loaded<unknown> }) {
  if (!of.error) return null;
  return (
    <Notice tone="error">
      {of.error}
      <Button small onClick={of.retry}>
        {t.retry}
      </Button>
    </Notice>
  );
}
