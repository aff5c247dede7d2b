import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { bare, type Named, say, type Words } from "../../i18n/names";
import type { CallPeer } from "../../protocol";
import { Banner, Question } from "../../room/Question";
import { memberNumbered } from "../../room/store/members";
import { Button, IconButton } from "../../ui/Button";
import { type Call, hideAddress } from "./call";
import type { Device } from "./device";
import { mayGoOnScreen, screenTerms } from "./ScreenConsent";
import { t } from "./texts";

/** Why the call with one player does not connect, if it does not. */
export function trouble(call: Call, said: CallPeer, name: Named): Words | null {
  const state = call.mesh.peers.value.get(said.member)?.state.value;
  const relay = call.mesh.ice.relay.value ?? "unavailable";
  const down = state === "connecting" || state === "reconnecting" || state === "failed";
  // With no relay to hide behind, there is no need to wait for the failure.
  if (down && hideAddress.value && call.mesh.ice.relay.value && relay !== "granted") {
    return `${t.youNeedRelay} ${t.relays[relay]}`;
  }
  if (state !== "failed") return null;
  return say`${said.relay_only ? t.theyNeedRelay(name) : t.cannotReach(name)} ${t.relays[relay]}`;
}

interface Props {
  call: Call;
  /** The button that joins the call, unless the page has one already. */
  invitation: ComponentChildren;
}

/** The one thing about the call that most needs the player. A phone has room for no more. */
export function Banners({ call, invitation }: Props) {
  const dismissed = useSignal<string[]>([]);
  const nameOf = ({ member }: CallPeer): Named =>
    memberNumbered(call.room.table.value, member) ?? { nickname: "" };
  const dismiss = (what: string) => (
    <IconButton
      icon="close"
      label={t.dismiss}
      onClick={() => {
        dismissed.value = [...dismissed.value, what];
      }}
    />
  );
  const peers = call.sharing.peers.value;
  const devices = [call.camera, call.microphone];

  const unanswered = devices.filter(({ asking }) => asking.value === "long");
  if (unanswered[0]) {
    return (
      <Banner text={t.unanswered}>
        <LeaveOff devices={unanswered} />
      </Banner>
    );
  }
  if (!call.joined.value) {
    const callers = peers.filter(({ consent }) => consent !== "declined");
    const filmed = callers.filter(({ camera }) => camera);
    const [first, ...others] = filmed[0] ? filmed : callers;
    if (!first || !invitation || dismissed.value.includes("invitation")) return null;
    return (
      <Banner oneLine text={(filmed[0] ? t.onVideo : t.inCall)(nameOf(first), others.length)}>
        {invitation}
        {dismiss("invitation")}
      </Banner>
    );
  }
  if (!call.blocks.loaded.value) return <Banner text={t.waitingForBlocks} />;
  const asking = peers.find(({ consent }) => consent === "asked");
  if (asking) {
    const answer = (agree: boolean): void => call.sharing.answer(asking.member, agree);
    const why = call.room.table.value?.duel ? t.askInDuel : t.askWhy;
    const hint = hideAddress.value ? why : `${why} ${t.askAddress}`;
    return <Question key={asking.member} text={t.ask(nameOf(asking))} {...{ hint, answer }} />;
  }
  const screen = call.sharing.screen.value;
  if (screen?.consent === "asked" && call.camera.track.value && mayGoOnScreen(call)) {
    const answer = (agree: boolean): void => call.sharing.answer(screen.member, agree);
    return <Question key={screen.member} text={t.askScreen} hint={screenTerms()} answer={answer} />;
  }
  const stopped = devices.filter(({ interrupted }) => interrupted.value);
  if (stopped[0]) {
    return (
      <Banner text={t.interrupted[stopped[1] ? "both" : stopped[0].kind]}>
        <Button small kind="primary" onClick={() => stopped.map((device) => device.turnOn())}>
          {t.resume}
        </Button>
        <LeaveOff devices={stopped} />
      </Banner>
    );
  }
  if (call.sound.blocked.value) {
    return (
      <Banner text={t.soundBlocked}>
        <Button small kind="primary" onClick={() => call.sound.unblock()}>
          {t.playSound}
        </Button>
      </Banner>
    );
  }
  const waitingFor = (said: CallPeer) => said.consent === "waiting" && t.waiting(nameOf(said));
  const news = [
    ...peers.map((said) => trouble(call, said, nameOf(said))),
    ...peers.map(waitingFor),
  ];
  const text = news.find((line) => line && !dismissed.value.includes(bare(line)));
  return text ? <Banner text={text}>{dismiss(bare(text))}</Banner> : null;
}

function LeaveOff({ devices }: { devices: Device[] }) {
  const turnOff = () => devices.map((device) => device.turnOff());
  return <IconButton icon="close" label={t.leaveOff} onClick={turnOff} />;
}
