// The answers to "Who are you with?". Each is one item of the main page's list.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useId } from "preact/hooks";
import { games } from "../../games";
import { chosenGame, gameName, inPersonGames } from "../../games/catalog";
import type { GameKind } from "../../protocol";
import { openRoom } from "../../room/open";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { BotCaller, Caller } from "./Caller";
import { JoinForm } from "./JoinForm";
import { t } from "./texts";

const loadForm = () => import("./CreateRoom");
const CreateRoom = lazy(async () => (await loadForm()).CreateRoom);

export function FriendsOnACall() {
  const creating = useSignal(false);
  const picture = (
    <>
      <Caller look="sly" card="2H" />
      <Caller look="worried" card={null} />
      <Caller look="gleeful" card="9S" />
    </>
  );
  return (
    <Company words={t.onACall} picture={picture}>
      <Button
        kind="primary"
        icon="plus"
        onPointerEnter={() => loadForm().catch(() => {})}
        onClick={() => (creating.value = true)}
      >
        {t.createRoom}
      </Button>
      <JoinForm />
      {creating.value && <CreateRoom onClose={() => (creating.value = false)} />}
    </Company>
  );
}

export function FriendsAtThisTable() {
  const task = useTask();
  const [game] = inPersonGames;
  const house_rules = games[game].presets[0].houseRules;
  const open = (): Promise<void> =>
    task.run(() => openRoom({ game, house_rules, in_person: true }));
  return (
    <Company
      words={t.atThisTable}
      only="indian-poker"
      picture={<Caller look="gleeful" card="7S" phone />}
    >
      <Button icon="qr" busy={task.busy} onClick={open}>
        {t.openTable}
      </Button>
      <Notice tone="error">{task.error}</Notice>
    </Company>
  );
}

/** `Create` is the form for a new tournament. */
export function AClub({ Create }: { Create: ComponentType<{ onClose(): void }> }) {
  const creating = useSignal(false);
  return (
    <Company words={t.club} only="indian-poker" picture={<Caller look="sly" card="10H" />}>
      <Button icon="trophy" onClick={() => (creating.value = true)}>
        {t.runTournament}
      </Button>
      {creating.value && <Create onClose={() => (creating.value = false)} />}
    </Company>
  );
}

export function Nobody({ children }: { children: ComponentChildren }) {
  return (
    <Company words={t.nobody} picture={<BotCaller card="7D" />}>
      {children}
    </Company>
  );
}

interface Props {
  words: { title: string; pitch: string };
  /** The one game that this company can play, which is named while another is chosen. */
  only?: GameKind;
  /** A `Caller` for each person in the picture. */
  picture: ComponentChildren;
  /** The ways to play in this company. */
  children: ComponentChildren;
}

function Company({ words, only, picture, children }: Props) {
  const heading = useId();
  return (
    <section class="panel company" aria-labelledby={heading}>
      <header>
        <div class="company-picture" aria-hidden="true">
          {picture}
        </div>
        <div>
          <h2 id={heading}>{words.title}</h2>
          <p class="muted">{words.pitch}</p>
          {only && only !== chosenGame.value && (
            <p class="muted">
              <b>{t.only(gameName(only))}</b>
            </p>
          )}
        </div>
      </header>
      {children}
    </section>
  );
}
