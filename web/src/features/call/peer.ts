import { signal } from "@preact/signals";
import type { CallFailure, CallNote, IceServer } from "../../protocol";
import { Negotiation, type Signal } from "./negotiation";
import { type Quality, type Reading, read } from "./quality";
import { type Outgoing, Senders } from "./senders";
import { AT_EASE, nextStrain } from "./strain";

export type LinkState = "connecting" | "reconnecting" | "failed" | Quality;

const CHECK_MS = 1000;
/** In checks without a connection. A working one that drops is mended sooner than a first try. */
const MEND_AFTER = 2;
const RETRY_AFTER = 12;
/** An early estimate can be wrong. More tries would fight a browser that has reason to shrink. */
const MOST_REGROWTHS = 3;

interface Options {
  link: number;
  polite: boolean;
  relayOnly: boolean;
  servers: Promise<IceServer[]>;
  send(signal: Signal): void;
  /** Called each time that the connection is given up on. */
  failed(cause: CallFailure): void;
}

/** The connection to one other player. It mends itself for as long as its link stands. */
export class Peer {
  readonly link: number;
  readonly relayOnly: boolean;
  readonly state = signal<LinkState>("connecting");
  readonly video = signal<MediaStreamTrack | null>(null);
  readonly audio = signal<RTCRtpReceiver | null>(null);
  /** The last thing that they told us on this link. */
  readonly note = signal<CallNote | null>(null);
  /** A new value at each reading. */
  readonly strain = signal(AT_EASE);
  readonly negotiation: Negotiation;
  readonly #senders: Senders;
  readonly #connection: RTCPeerConnection;
  readonly #timer = setInterval(() => void this.#check(), CHECK_MS);
  readonly #polite: boolean;
  readonly #failed: Options["failed"];
  #outgoing: Outgoing | null = null;
  #reading: Reading | null = null;
  #checksDown = 0;
  #regrowths = 0;

  constructor({ link, polite, relayOnly, servers, send, failed }: Options) {
    const connection = new RTCPeerConnection({
      bundlePolicy: "max-bundle",
      iceTransportPolicy: relayOnly ? "relay" : "all",
    });
    this.link = link;
    this.relayOnly = relayOnly;
    this.#polite = polite;
    this.#failed = failed;
    this.#connection = connection;
    this.#senders = new Senders(connection);
    this.negotiation = new Negotiation(connection, {
      polite,
      send,
      ready: servers.then((granted) => this.#configure(granted)).catch(() => {}),
      offered: () => this.#adopt(),
    });
    connection.ontrack = ({ track, receiver }) => {
      if (track.kind === "video") this.video.value = track;
      else this.audio.value = receiver;
    };
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === "connected") this.#up();
    };
    connection.onsignalingstatechange = () => this.#updateSenders();
    // Only one side opens, which spares the first offers from crossing.
    if (!polite) this.#senders.open();
  }

  send(outgoing: Outgoing): void {
    this.#outgoing = outgoing;
    this.#updateSenders();
  }

  /** Takes fresh relay credentials before the old ones run out. */
  renew(servers: IceServer[]): void {
    this.#configure(servers);
    if (this.#reading && (this.#reading.relayed || this.relayOnly)) this.negotiation.restart();
  }

  close(): void {
    clearInterval(this.#timer);
    this.#connection.close();
  }

  /** With the camera in place before the answer, a frame is waiting when the link comes up. */
  async #adopt(): Promise<void> {
    this.#senders.adopt();
    // A failure must not hold up the answer, after which this is tried again.
    if (this.#outgoing) await this.#senders.update(this.#outgoing).catch(() => {});
  }

  #updateSenders(regrow = false): void {
    this.negotiation.queue(async () => {
      if (this.#outgoing) await this.#senders.update(this.#outgoing, regrow);
    });
  }

  /** A browser shrinks the first picture on any link, and left alone takes 20 s to grow it back. */
  #regrow({ roomy, encoder }: Reading): void {
    const { video, budget } = this.#outgoing ?? {};
    if (!roomy || !video || !budget?.active || this.#regrowths === MOST_REGROWTHS) return;
    const { width = 0, height = 0 } = video.getSettings();
    const asked = Math.min(width, height) / budget.scaleResolutionDownBy;
    const sent = Math.min(encoder?.frameWidth ?? 0, encoder?.frameHeight ?? 0);
    // An encoder may round a size down a little.
    if (sent > asked * 0.9) return;
    this.#regrowths++;
    this.#updateSenders(true);
  }

  #framesAsked(): number {
    const { video, budget } = this.#outgoing ?? {};
    if (!video || !budget?.active) return 0;
    return Math.min(budget.maxFramerate, video.getSettings().frameRate ?? budget.maxFramerate);
  }

  #configure(iceServers: IceServer[]): void {
    this.#connection.setConfiguration({ ...this.#connection.getConfiguration(), iceServers });
  }

  #up(): void {
    this.#checksDown = 0;
    this.state.value = this.#reading?.quality ?? "good";
  }

  #cause(): CallFailure {
    const { localDescription, remoteDescription } = this.#connection;
    if (this.#reading) return "dropped";
    if (!remoteDescription) return "no_answer";
    if (localDescription?.sdp.includes(" typ relay")) return "no_route";
    const { iceServers = [] } = this.#connection.getConfiguration();
    return iceServers.some(({ credential }) => credential) ? "relay_unreachable" : "no_relay";
  }

  async #check(): Promise<void> {
    if (this.#connection.connectionState === "connected") {
      const stats = await this.#connection.getStats().catch(() => null);
      if (stats) {
        this.#reading = read(stats, this.#reading, this.#framesAsked());
        this.strain.value = nextStrain(this.strain.peek(), this.#reading);
        this.#regrow(this.#reading);
      }
      return this.#up();
    }
    const down = ++this.#checksDown;
    if (down === RETRY_AFTER) this.#failed(this.#cause());
    if (down >= RETRY_AFTER) this.state.value = "failed";
    else if (this.#reading) this.state.value = "reconnecting";
    // The polite side gives the other time to go first.
    const waited = down - (this.#polite ? MEND_AFTER : 0);
    const mending = this.#reading !== null && waited === MEND_AFTER;
    if (mending || (waited > 0 && waited % RETRY_AFTER === 0)) this.negotiation.restart();
  }
}
