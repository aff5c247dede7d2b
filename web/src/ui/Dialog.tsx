import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Words } from "../i18n/names";
import { t } from "../i18n/site";
import { IconButton } from "./Button";

interface Props {
  title: Words;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is drawn; a sheet from the bottom on a phone. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Escape gives the focus back a frame before this runs, and the player may have moved on.
    const giveFocusBack = (): void => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
    return () => queueMicrotask(giveFocusBack);
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={t.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
