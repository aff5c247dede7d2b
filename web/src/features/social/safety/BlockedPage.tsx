import "../../../ui/list.css";
import { useEffect } from "preact/hooks";
import { bare, Name } from "../../../i18n/names";
import { orNameless } from "../../../i18n/site";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { useTask } from "../../../ui/useTask";
import { names } from "../links";
import { blocked, loadBlocks, setBlocked } from "./silence";
import { t } from "./texts";

export function BlockedPage() {
  const task = useTask();
  // Someone on it may have changed their name or their id since.
  useEffect(() => void task.run(() => loadBlocks({ afresh: true })), []);
  return (
    <Page title={names.blocked} narrow>
      <Notice tone="error">{task.error}</Notice>
      <Notice>{blocked.value?.length === 0 && t.nobodyBlocked}</Notice>
      <ul class="entries plain-list">
        {blocked.value?.map(({ id, nickname, avatar }) => (
          <li key={id}>
            <Avatar src={avatar} />
            <Name class="entry-words" of={orNameless(nickname)} />
            <Button
              small
              busy={task.busy}
              aria-label={bare(t.unblockPlayer(orNameless(nickname)))}
              onClick={() => task.run(() => setBlocked(id, false))}
            >
              {t.unblock}
            </Button>
          </li>
        ))}
      </ul>
    </Page>
  );
}
