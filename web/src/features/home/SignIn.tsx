import "./welcome.css";
import { useRef } from "preact/hooks";
import { siteSlots } from "../../app/slots";
import { signInAsGuest } from "../../lib/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { Slot } from "../../ui/Slot";
import { useHangulEnter } from "../../ui/useHangulEnter";
import { useTask } from "../../ui/useTask";
import { signInOptions } from "../account/ProviderButtons";
import { Hero } from "./Hero";
import { t } from "./texts";

/** The first screen. `code` is the room that the visitor's link leads to. */
export function SignInPage({ code }: { code?: string | undefined }) {
  const input = useRef<HTMLInputElement>(null);
  const task = useTask();
  useHangulEnter(input);
  const signIn = (event: Event): void => {
    event.preventDefault();
    void task.run(() => signInAsGuest(input.current?.value ?? ""));
  };
  const guests = signInOptions.value?.guests !== false;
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
            <Slot of={siteSlots.signIn} props={{}} />
          </div>
        </div>
      </div>
    </Page>
  );
}
