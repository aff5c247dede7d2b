import { isSeated, type Member } from "../../room/store/members";
import { Avatar } from "../../ui/Avatar";
import { Card } from "../../ui/Card";
import { Switch } from "../../ui/Field";
import { trouble } from "./Banners";
import type { Call } from "./call";
import { SeatFace } from "./SeatFace";
import { saidYes } from "./sharing";
import type { Shunned } from "./shunned";
import { t } from "./texts";

/** A close look at one player's face, and what you see and hear of them. */
export function PeerMenu({ call, person }: { call: Call; person: Member }) {
  const { member } = person;
  const said = call.peerView(member);
  if (!said || !call.joined.value) return null;
  const peer = call.mesh.peers.value.get(member);
  const card = (isSeated(person) && call.room.gameplay.value?.foreheadCard?.(person)) || null;
  const listed = (label: string, list: Shunned) => (
    <Switch label={label} checked={list.has(member)} onChange={(on) => list.set(member, on)} />
  );
  const status = peer && (trouble(call, said, person) ?? t.states[peer.state.value]);
  return (
    <>
      {peer && said.camera && (
        <div class={card ? "call-portrait wearing" : "call-portrait"}>
          <Avatar src={person.avatar} />
          <SeatFace call={call} member={member} wearsCard={card !== null} />
          <div class="call-wearer">
            {card && (
              <div class="seat-card">
                <Card card={card} bold />
              </div>
            )}
          </div>
        </div>
      )}
      <Switch
        label={t.share}
        hint={status ?? (said.consent === "waiting" ? t.waiting(person) : undefined)}
        checked={saidYes(said)}
        onChange={(agree) => call.sharing.answer(member, agree)}
      />
      {listed(t.hideVideo, call.hidden)}
      {listed(t.muteVoice, call.muted)}
    </>
  );
}
