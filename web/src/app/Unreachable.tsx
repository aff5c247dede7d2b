import { explain } from "../i18n/refusals";
import { t } from "../i18n/site";
import { loadSession, sessionError } from "../lib/session";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";

/** The server could not say who is signed in. */
export function Unreachable() {
  const retry = (): void => {
    sessionError.value = null;
    void loadSession();
  };
  return (
    <Page title={t.unreachable} narrow>
      <Notice tone="error">{explain(sessionError.value)}</Notice>
      <Button onClick={retry}>{t.retry}</Button>
    </Page>
  );
}
