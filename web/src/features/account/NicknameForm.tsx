import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { wordRefusal } from "../../i18n/refusals";
import { api, Refused } from "../../lib/api";
import { me } from "../../lib/session";
import type { Me, NicknameCheck, Refusal } from "../../protocol";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { NicknameOffer } from "../../ui/NicknameOffer";
import { Notice } from "../../ui/Notice";
import { useHangulEnter } from "../../ui/useHangulEnter";
import { useTask } from "../../ui/useTask";
import { t } from "./texts";

const TYPING_PAUSE_MS = 300;

const word = (refusal: Refusal): string =>
  refusal.code === "removed" ? t.nicknameRemoved : wordRefusal(refusal);

interface Props {
  initial: string;
  /** The button's words. */
  action: string;
  onSaved?(): void;
}

/** Checks a nickname as it is typed, and claims it. */
export function NicknameForm({ initial, action, onSaved }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const typed = useSignal(initial);
  const checked = useSignal<(NicknameCheck & { name: string }) | null>(null);
  const task = useTask();
  useHangulEnter(input);

  const name = typed.value;
  useEffect(() => {
    if (name.trim() === "" || name === me.value?.nickname) return;
    const timer = setTimeout(async () => {
      const path = `/api/nicknames?${new URLSearchParams({ name })}`;
      // Saving checks again, and tells of any failure.
      const check = await api<NicknameCheck>("GET", path).catch(() => null);
      if (check && typed.value === name) checked.value = { ...check, name };
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);

  const claim = (nickname: string): void => {
    void task.run(async () => {
      try {
        me.value = await api<Me>("PUT", "/api/me/nickname", { nickname });
        checked.value = null;
        onSaved?.();
      } catch (error) {
        if (!(error instanceof Refused && error.refusal.field === "nickname")) throw error;
        checked.value = { name: nickname, refusal: error.refusal };
      }
    });
  };
  const save = (event: Event): void => {
    event.preventDefault();
    claim(typed.value);
  };
  const accept = (offered: string): void => {
    typed.value = offered;
    if (input.current) input.current.value = offered;
    claim(offered);
  };

  const verdict = checked.value?.name === name ? checked.value : null;
  const free = verdict && !verdict.refusal ? t.nicknameFree({ nickname: name.trim() }) : "";
  return (
    <form class={free ? "stack nickname-free" : "stack"} onSubmit={save}>
      <Field
        ref={input}
        label={t.nickname}
        hint={free || t.nicknameHint}
        error={verdict?.refusal ? word(verdict.refusal) : null}
        defaultValue={initial}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
        autocomplete="nickname"
        autocapitalize="off"
        spellcheck={false}
      />
      {verdict?.refusal?.code === "name_taken" && <NicknameOffer taken={name} onAccept={accept} />}
      <span class="visually-hidden" role="status">
        {free}
      </span>
      <Notice tone="error">{task.error}</Notice>
      <Button type="submit" kind="primary" busy={task.busy}>
        {action}
      </Button>
    </form>
  );
}
