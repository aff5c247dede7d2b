import "./home.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { CreateRoom } from "./CreateRoom";
import { GamePicker } from "./GamePicker";
import { JoinForm } from "./JoinForm";
import { t } from "./texts";
import { WayBack } from "./WayBack";

interface Props {
  /** Beside the heading. */
  offers: ComponentChildren;
  /** The ways to play at once. */
  actions: ComponentChildren;
  /** Below the ways to play. */
  children: ComponentChildren;
}

/** What a signed-in player sees at `/`. */
export function MainPage({ offers, actions, children }: Props) {
  const creating = useSignal(false);
  const showForm = (on: boolean) => (): void => {
    creating.value = on;
  };
  return (
    <Page>
      <div class="row hall-title">
        <h1>{t.whatToPlay}</h1>
        {offers}
      </div>
      <WayBack />
      <GamePicker />
      <div class="ways">
        <section class="panel">
          <h2>{t.playNow}</h2>
          {actions}
        </section>
        <section class="panel">
          <h2>{t.withFriends}</h2>
          <Button icon="plus" onClick={showForm(true)}>
            {t.createRoom}
          </Button>
          <JoinForm />
        </section>
      </div>
      {children}
      {creating.value && <CreateRoom onClose={showForm(false)} />}
    </Page>
  );
}
