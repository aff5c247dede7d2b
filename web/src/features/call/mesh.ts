import { signal } from "@preact/signals";
import type { CallNote, CallPeer, IceGrant, SignalFrom } from "../../protocol";
import type { Room } from "../../room/store/room";
import { onScreen, videoBudgets } from "./budget";
import { Ice } from "./ice";
import { Peer } from "./peer";
import { NOT_SHOWN } from "./tiles";

/** One connection for each link that the room names. */
export class Mesh {
  /** By member. */
  readonly peers = signal<ReadonlyMap<number, Peer>>(new Map());
  readonly ice = new Ice();
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
  }

  follow(named: CallPeer[], relayOnly: boolean): void {
    const before = this.peers.peek();
    const after = new Map<number, Peer>();
    for (const { member, link, polite } of named) {
      if (link === null) continue;
      const known = before.get(member);
      // A direct connection ends as soon as the player hides their address, heard or not.
      const stands = known?.link === link && (known.relayOnly || !relayOnly);
      after.set(member, stands ? known : this.#dial(member, link, polite, relayOnly));
    }
    for (const [member, peer] of before) if (after.get(member) !== peer) peer.close();
    const same = after.size === before.size && [...after].every(([n, it]) => before.get(n) === it);
    if (!same) this.peers.value = after;
  }

  /**
   * For an effect. Reading each strain runs that once a second, which retries a cap that was
   * refused and follows a phone that was turned.
   */
  send(video: MediaStreamTrack | null, audio: MediaStreamTrack | null): void {
    const peers = [...this.peers.value.values()];
    const screen = this.peers.value.get(this.#room.table.peek()?.room.screen?.member ?? -1);
    const { width = 640, height = 480 } = video?.getSettings() ?? {};
    const shown = peers.map((peer) => {
      if (peer.strain.value.pausedFor > 0) return NOT_SHOWN;
      return peer === screen ? onScreen(peer.note.value?.shown) : peer.note.value?.shown;
    });
    const hot = peers.some(({ strain }) => strain.value.hotFor > 0);
    for (const [index, budget] of videoBudgets(shown, [width, height], hot).entries()) {
      peers[index]?.send({ video, audio: peers[index] === screen ? null : audio, budget });
    }
  }

  receive(signal: SignalFrom): void {
    const peer = this.peers.peek().get(signal.member);
    if (peer?.link === signal.link) peer.negotiation.receive(signal);
  }

  takeNote(note: CallNote): void {
    const peer = this.peers.peek().get(note.member);
    if (peer?.link === note.link) peer.note.value = note;
  }

  /** False if a connection refused the new servers, and must be made anew. */
  takeGrant(grant: IceGrant): boolean {
    this.ice.take(grant);
    try {
      for (const peer of this.peers.peek().values()) peer.renew(grant.servers);
      return true;
    } catch {
      return false;
    }
  }

  #dial(member: number, link: number, polite: boolean, relayOnly: boolean): Peer {
    return new Peer({
      link,
      polite,
      relayOnly,
      servers: this.ice.servers(),
      send: (signal) => this.#room.send({ type: "signal", member, link, ...signal }),
      failed: (cause) => this.#room.send({ type: "call_failed", member, link, cause }),
    });
  }
}
