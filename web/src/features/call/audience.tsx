// The big screen's part in a call: it sends nothing, hears nothing, and shows the cameras that it is given.

import "./face.css";
import { computed, effect, signal, untracked } from "@preact/signals";
import type { CallView } from "../../protocol";
import type { Room } from "../../room/store/room";
import type { TileProps } from "../../room/store/slots";
import { FaceVideo } from "./FaceVideo";
import { Mesh } from "./mesh";

const NO_CALL: CallView = { joined: false, peers: [] };
const JOIN_AGAIN_MS = 5000;

const cameras = new WeakMap<Room, (member: number) => MediaStreamTrack | null>();

export function attachAudience(room: Room): () => void {
  const mesh = new Mesh(room);
  const view = signal(NO_CALL);
  const isOffered = computed(() => {
    const { screen, in_person } = room.table.value?.room ?? {};
    return Boolean(screen?.offered) && !in_person && typeof RTCPeerConnection === "function";
  });
  const mayJoin = computed(() => isOffered.value && room.status.value === "open");
  // Of two screens on one link, the later has the cameras until it goes.
  const isLeftOut = computed(
    () => !view.value.joined && room.table.value?.room.screen?.watching === 1,
  );
  const join = (): void => {
    const ice = mesh.ice.grant.peek() === null;
    room.send({ type: "call_join", camera: false, microphone: false, relay_only: false, ice });
  };
  const undos = [
    room.subscribe((message) => {
      if (message.type === "call") view.value = message;
      if (message.type === "signal") mesh.receive(message);
      if (message.type === "ice_servers" && !mesh.takeGrant(message)) {
        room.send({ type: "call_leave" });
        join();
      }
    }),
    mayJoin.subscribe((may) => may && join()),
    // The grant is about to run out.
    mesh.ice.grant.subscribe((grant) => !grant && view.peek().joined && join()),
    effect(() => {
      if (!mayJoin.value || !isLeftOut.value) return;
      const timer = setInterval(join, JOIN_AGAIN_MS);
      return () => clearInterval(timer);
    }),
    effect(() => {
      const peers = isOffered.value && view.value.joined ? view.value.peers : [];
      untracked(() => mesh.follow(peers, false));
    }),
  ];
  cameras.set(room, (member) => {
    const isOn = view.value.peers.some((peer) => peer.member === member && peer.camera);
    return (isOn && mesh.peers.value.get(member)?.video.value) || null;
  });
  return () => {
    for (const undo of undos) undo();
    mesh.follow([], false);
    mesh.ice.close();
  };
}

export function AudienceFace({ room, member, picture, card }: TileProps) {
  const track = cameras.get(room)?.(member);
  return (
    <>
      {picture}
      {track && <FaceVideo track={track} wearsCard={Boolean(card)} />}
      <div class="portrait call-wearer">{card}</div>
    </>
  );
}
