import type { Words } from "../../i18n/names";
import { t as site } from "../../i18n/site";
import { api } from "../../lib/api";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";

interface Props {
  title: Words;
  warning: string;
  /** The words of the button that goes ahead. */
  yes: string;
  /** What to send `DELETE` to. */
  path: string;
  onRemoved?(): void;
  onClose(): void;
}

/** Asks before a kept room is deleted, or taken off a list. */
export function Removal({ title, warning, yes, path, onRemoved, onClose }: Props) {
  const task = useTask();
  const remove = (): Promise<void> =>
    task.run(async () => {
      await api("DELETE", path);
      onRemoved?.();
      onClose();
    });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <Notice tone="error">{task.error}</Notice>
      <div class="row">
        <Button onClick={onClose}>{site.cancel}</Button>
        <Button kind="danger" busy={task.busy} onClick={remove}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
