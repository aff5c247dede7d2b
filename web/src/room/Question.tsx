import "./question.css";
import type { ComponentChildren } from "preact";
import type { Words } from "../i18n/names";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { useIsNew } from "../ui/useIsNew";
import { t } from "./texts";

const READING_MS = 1000;

interface Props {
  text: Words;
  hint?: string;
  oneLine?: boolean;
  children?: ComponentChildren;
}

/** A notice under the top bar, with its buttons beside it. */
export function Banner(props: Props) {
  return (
    <div class={props.oneLine ? "banner one-line" : "banner"}>
      <Notice>
        <p>{props.text}</p>
        {props.hint && <span class="banner-hint">{props.hint}</span>}
        {props.children}
      </Notice>
    </div>
  );
}

/** Takes no answer at first, so that a tap meant for whatever was here before cannot give one. */
export function Question({ answer, ...words }: Props & { answer(agree: boolean): void }) {
  const unread = useIsNew(READING_MS);
  return (
    <Banner {...words}>
      <Button small kind="primary" disabled={unread} onClick={() => answer(true)}>
        {t.allow}
      </Button>
      <Button small disabled={unread} onClick={() => answer(false)}>
        {t.decline}
      </Button>
    </Banner>
  );
}
