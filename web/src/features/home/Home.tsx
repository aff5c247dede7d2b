import "./home.css";
import { useSignal } from "@preact/signals";
import { siteSlots } from "../../app/slots";
import { me } from "../../lib/session";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Slot } from "../../ui/Slot";
import { GuideButton } from "../learn/GuideButton";
import { CreateRoom } from "./CreateRoom";
import { GamePicker } from "./GamePicker";
import { JoinForm } from "./JoinForm";
import { PlayBot } from "./PlayBot";
import { SignInPage } from "./SignIn";
import { t } from "./texts";
import { WayBack } from "./WayBack";

export function Home() {
  return me.value ? <Hall /> : <SignInPage />;
}

function Hall() {
  const creating = useSignal(false);
  const showForm = (on: boolean) => (): void => {
    creating.value = on;
  };
  return (
    <Page>
      <div class="row hall-title">
        <h1>{t.whatToPlay}</h1>
        <GuideButton />
      </div>
      <WayBack />
      <GamePicker />
      <div class="ways">
        <section class="panel">
          <h2>{t.playNow}</h2>
          <PlayBot />
          <Slot of={siteSlots.homeActions} props={{}} />
        </section>
        <section class="panel">
          <h2>{t.withFriends}</h2>
          <Button icon="plus" onClick={showForm(true)}>
            {t.createRoom}
          </Button>
          <JoinForm />
        </section>
      </div>
      <Slot of={siteSlots.homeSections} props={{}} />
      {creating.value && <CreateRoom onClose={showForm(false)} />}
    </Page>
  );
}
