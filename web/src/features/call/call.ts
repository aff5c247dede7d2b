import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { stored } from "../../lib/storage";
import type { CallNote, CallPeer, CallView, ClientMessage, ServerMessage } from "../../protocol";
import type { Room } from "../../room/store/room";
import { Device } from "./device";
import { Mesh } from "./mesh";
import { Notes } from "./notes";
import { pageHidden } from "./page";
import { keepForReload, type Resumed } from "./resume";
import { Sharing } from "./sharing";
import { Shunned } from "./shunned";
import { Sound } from "./sound";
import { NOT_SHOWN, Tiles } from "./tiles";

export const hideAddress = stored("hide-address", false);
export const allowPictures = stored("allow-pictures", false);

const TELL_AGAIN_MS = 2000;

/** The player's block list. Nobody is put through until it has loaded. */
export interface Blocks {
  loaded: ReadonlySignal<boolean>;
  /** It may read signals. */
  has(player: string): boolean;
}

/** One player's part in a room's call. The game never waits for any of it. */
export class Call {
  readonly camera = new Device("camera");
  readonly microphone = new Device("microphone");
  readonly sound = new Sound();
  readonly tiles = new Tiles();
  readonly mesh: Mesh;
  readonly room: Room;
  readonly sharing: Sharing;
  readonly blocks: Blocks;
  /** What the player wants. The room is told again after each reconnection. */
  readonly joined = signal(false);
  /** Members whose video or voice the player has turned off, for themselves alone. */
  readonly hidden: Shunned;
  readonly muted: Shunned;
  readonly ownMember = computed(() => this.room.table.value?.member ?? undefined);
  readonly #view: ReadonlySignal<CallView>;
  readonly #notes = new Notes((notes) => this.room.send({ type: "call_notes", notes }));
  readonly #undo: Array<() => void>;
  /** The unanswered request for ICE servers. Asking again would spend another of the day's grants. */
  #iceRequest: { relayOnly: boolean } | null = null;
  #rejoin: ReturnType<typeof setTimeout> | undefined;

  constructor(room: Room, view: ReadonlySignal<CallView>, blocks: Blocks, resumed: Resumed | null) {
    this.room = room;
    this.#view = view;
    this.blocks = blocks;
    this.sharing = new Sharing(view, room.table, blocks.has);
    this.mesh = new Mesh(room);
    this.hidden = new Shunned("hidden-players", room.table);
    this.muted = new Shunned("muted-players", room.table);
    const keep = () => this.#keep();
    addEventListener("pagehide", keep);
    this.#undo = [
      () => removeEventListener("pagehide", keep),
      room.subscribe((message) => this.#receive(message)),
      room.table.subscribe((table) => {
        if (table) for (const list of [this.hidden, this.muted]) list.recognise(table);
      }),
      pageHidden.subscribe((hidden) => this.#followPage(hidden)),
      effect(() => this.sharing.followBlocks()),
      effect(() => this.#correctRoom()),
      effect(() => this.#tellRoom()),
      effect(() => this.#followRoom()),
      effect(() => this.mesh.send(this.camera.track.value, this.microphone.track.value)),
      effect(() => this.#tellPeers()),
      effect(() => this.#playVoices()),
      effect(() => {
        const [member, track] = [this.ownMember.value, this.microphone.track.value];
        return member !== undefined && track ? this.sound.meter(member, track) : undefined;
      }),
    ];
    if (resumed) this.#resume(resumed);
  }

  /** Asks the browser for both devices, and joins if either starts. */
  async joinWithDevices(): Promise<void> {
    if (await Device.turnOnBoth(this.camera, this.microphone)) this.joined.value = true;
  }

  leave(): void {
    batch(() => {
      this.joined.value = false;
      this.#iceRequest = null;
      this.camera.turnOff();
      this.microphone.turnOff();
    });
  }

  peerView(member: number | undefined): CallPeer | undefined {
    return this.sharing.peers.value.find((peer) => peer.member === member);
  }

  /** A member's camera, if it is on and the player has not hidden it. */
  cameraOf(member: number): MediaStreamTrack | null {
    if (member === this.ownMember.value) return this.joined.value ? this.camera.track.value : null;
    const shown = this.peerView(member)?.camera && !this.hidden.has(member);
    return (shown && this.mesh.peers.value.get(member)?.video.value) || null;
  }

  /** Whether a member's camera is on, and is the player's own or that of a peer who has agreed. */
  mayBePictured(member: number): boolean {
    // With the socket down, a withdrawal would not be heard.
    const agreed =
      this.room.status.value === "open" && this.mesh.peers.value.get(member)?.note.value?.pictures;
    const allowed = agreed || member === this.ownMember.value;
    return allowed && this.cameraOf(member) !== null;
  }

  cameraForPicture(member: number): HTMLVideoElement | null {
    return this.mayBePictured(member) ? this.tiles.video(member) : null;
  }

  close(): void {
    this.leave();
    for (const undo of this.#undo) undo();
    clearTimeout(this.#rejoin);
    this.mesh.follow([], false);
    this.mesh.ice.close();
    this.sound.play(new Map());
  }

  /** For an effect. Says what the player wants until the room's view agrees. */
  #correctRoom(): (() => void) | undefined {
    const left = !this.joined.value && this.#view.value.joined;
    const unheard: ClientMessage[] = left ? [{ type: "call_leave" }] : this.sharing.unheard.value;
    if (this.room.status.value !== "open" || unheard.length === 0) return;
    const tell = (): void => {
      for (const message of unheard) this.room.send(message);
    };
    untracked(tell);
    const timer = setInterval(tell, TELL_AGAIN_MS);
    return () => clearInterval(timer);
  }

  #tellRoom(): void {
    const status = this.room.status.value;
    if (status !== "open") this.#iceRequest = null;
    if (status === "connecting" || status === "reconnecting") return;
    if (status !== "open" || this.ownMember.value === undefined) untracked(() => this.leave());
    else if (this.joined.value) this.#sendJoin();
  }

  #sendJoin(): void {
    // A blocked player who came by invite would be connected before we knew to decline.
    if (!this.blocks.loaded.value) return;
    const relayOnly = hideAddress.value;
    // The room takes a change of route as a new join, and forgets what the old one asked for.
    const ice = this.mesh.ice.grant.value === null && this.#iceRequest?.relayOnly !== relayOnly;
    if (ice) this.#iceRequest = { relayOnly };
    this.room.send({
      type: "call_join",
      camera: this.camera.track.value !== null,
      microphone: this.microphone.track.value !== null,
      relay_only: relayOnly,
      ice,
    });
  }

  /** While the socket is down the last view stands, so faces outlast a short break. */
  #followRoom(): void {
    const peers = this.joined.value ? this.sharing.callers.value : [];
    const relayOnly = hideAddress.value;
    untracked(() => this.mesh.follow(peers, relayOnly));
  }

  #tellPeers(): void {
    const notes = [...this.mesh.peers.value].map(([member, { link }]): CallNote => {
      const watched = !pageHidden.value && !this.hidden.has(member);
      const size = (watched && this.tiles.sizes.value.get(member)) || NOT_SHOWN;
      return { member, link, pictures: allowPictures.value, shown: [...size] };
    });
    this.#notes.tell(notes);
  }

  /** A phone takes the devices and pauses the voices while another app has the screen. */
  #followPage(hidden: boolean): void {
    for (const device of [this.camera, this.microphone]) device.followPage(hidden);
    if (!hidden) this.sound.unblock();
  }

  #playVoices(): void {
    const voices = new Map<RTCRtpReceiver, number>();
    for (const [member, { audio }] of this.mesh.peers.value) {
      const heard = this.peerView(member)?.microphone && !this.muted.has(member);
      if (heard && audio.value) voices.set(audio.value, member);
    }
    this.sound.play(voices);
  }

  #receive(message: ServerMessage): void {
    if (message.type === "ice_servers" || message.type === "error") this.#iceRequest = null;
    if (message.type === "error" && message.field === "rows") {
      // The room takes no join until tomorrow, so a call that it does not have is over.
      if (!this.#view.peek().joined) this.leave();
    } else if (message.type === "error" && message.code === "too_fast") {
      this.#notes.repeat();
      // The room's view does not show our own devices and route, so it cannot be checked.
      clearTimeout(this.#rejoin);
      this.#rejoin = setTimeout(() => this.#tellRoom(), TELL_AGAIN_MS);
    }
    if (message.type === "call_note") this.mesh.takeNote(message);
    if (message.type === "signal") this.mesh.receive(message);
    if (message.type === "ice_servers" && !this.mesh.takeGrant(message) && this.joined.value) {
      this.room.send({ type: "call_leave" });
      this.#sendJoin();
    }
  }

  #keep(): void {
    const invite = this.room.table.value?.room.invite;
    if (!this.joined.value || !invite) return;
    keepForReload(invite, {
      camera: this.camera.wanted.value,
      microphone: this.microphone.wanted.value,
      hidden: this.hidden.members.value,
      muted: this.muted.members.value,
    });
  }

  #resume({ camera, microphone, hidden, muted }: Resumed): void {
    this.hidden.members.value = hidden;
    this.muted.members.value = muted;
    this.joined.value = true;
    if (camera) void this.camera.turnOn();
    if (microphone) void this.microphone.turnOn();
  }
}
