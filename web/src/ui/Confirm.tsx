import type { Words } from "../i18n/names";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: Words;
  /** What going ahead costs. */
  warning: string;
  yes: string;
  no: string;
  /** Of the button that goes ahead. */
  kind?: "danger" | "primary";
  onYes(): void;
  onClose(): void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, warning, yes, no, kind = "danger", onYes, onClose }: Props) {
  const goAhead = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="dock-row">
        <Button onClick={onClose}>{no}</Button>
        <Button kind={kind} onClick={goAhead}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
