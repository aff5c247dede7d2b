import { explain } from "../../i18n/refusals";
import { sessionError } from "../../lib/session";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { DownloadData, SignOut } from "./Leaving";
import { t } from "./texts";

/** All that a banned player can still do. */
export function Banned() {
  return (
    <Page title={t.account} narrow>
      <Notice tone="error">{explain(sessionError.value)}</Notice>
      <div class="row">
        <DownloadData />
        <SignOut />
      </div>
    </Page>
  );
}
