import "./welcome.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { signInAsGuest } from "../../lib/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { useHangulEnter } from "../../ui/useHangulEnter";
import { useTask } from "../../ui/useTask";
import { Hero } from "./Hero";
import { t } from "./texts";

interface Props {
  /** The room that the visitor's link leads to. */
  code: string | undefined;
  /** Whether to offer the guest form. */
  guests: boolean;
  /** The other ways in. */
  children: ComponentChildren;
}

/** The first screen. */
export function SignInPage({ code, guests, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const task = useTask();
  useHangulEnter(input);
  const signIn = (event: Event): void => {
    event.preventDefault();
    void task.run(() => signInAsGuest(input.current?.value ?? ""));
  };
  const invited = code && /^\d+$/.test(code);
  return (
    <Page>
      <div class="welcome">
        <Hero />
        <div class="stack">
          <h1>{invited ? t.invited(code) : t.headline}</h1>
          <p class="welcome-pitch">{invited ? t.invitedPitch : t.pitch}</p>
          <div class="panel">
            {guests && (
              <form class="stack" onSubmit={signIn}>
                <Field
                  ref={input}
                  label={t.nickname}
                  hint={t.nicknameHint}
                  error={task.error}
                  autocomplete="nickname"
                  autocapitalize="off"
                  spellcheck={false}
                  enterkeyhint="go"
                />
                <Button type="submit" kind="primary" busy={task.busy}>
                  {t.playAsGuest}
                </Button>
              </form>
            )}
            {children}
          </div>
        </div>
      </div>
    </Page>
  );
}
