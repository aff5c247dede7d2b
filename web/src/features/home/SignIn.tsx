import "./welcome.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t as site } from "../../i18n/site";
import { isRefused } from "../../lib/api";
import { blocksCookies, signInAsGuest } from "../../lib/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { lazy } from "../../ui/lazy";
import { NicknameOffer } from "../../ui/NicknameOffer";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useHangulEnter } from "../../ui/useHangulEnter";
import { useTask } from "../../ui/useTask";
import { Greeting } from "./Greeting";
import { Hero } from "./Hero";
import { isInApp } from "./inApp";
import { t } from "./texts";

const OpenInBrowser = lazy(async () => (await import("./OpenInBrowser")).OpenInBrowser);

interface Props {
  /** The room that the visitor's link leads to. */
  code: string | undefined;
  /** In place of the usual opening words. */
  greeting?: ComponentChildren;
  /** Whether to offer the guest form. */
  guests: boolean;
  /** The other ways in. */
  children: ComponentChildren;
  /** What can be played without signing in. */
  after?: ComponentChildren;
}

/** The first screen. */
export function SignInPage({ code, greeting, guests, children, after }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const task = useTask();
  useHangulEnter(input);
  const taken = useSignal<string | null>(null);
  const noCookies = useSignal(false);
  const signInAs = (nickname: string): Promise<void> =>
    task.run(async () => {
      taken.value = null;
      noCookies.value = false;
      try {
        await signInAsGuest(nickname);
      } catch (error) {
        if (isRefused(error, "name_taken")) taken.value = nickname;
        if (!blocksCookies(error)) throw error;
        noCookies.value = true;
      }
    });
  const signIn = (event: Event): void => {
    event.preventDefault();
    void signInAs(input.current?.value ?? "");
  };
  return (
    <Page>
      <div class="welcome">
        {isInApp(navigator) && <OpenInBrowser />}
        <Hero />
        <div class="stack welcome-entry">
          <div class="stack">{greeting ?? <Greeting code={code} />}</div>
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
                {taken.value && <NicknameOffer taken={taken.value} onAccept={signInAs} />}
                <Notice tone="error">{noCookies.value && site.cookiesBlocked}</Notice>
                <Button type="submit" kind="primary" busy={task.busy}>
                  {t.playAsGuest}
                </Button>
              </form>
            )}
            {children}
          </div>
          {after}
        </div>
      </div>
    </Page>
  );
}
