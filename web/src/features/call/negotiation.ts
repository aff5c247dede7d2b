import type { Candidate, Description, SignalTo } from "../../protocol";

export type Signal = Pick<SignalTo, "description" | "candidate">;

const MOST_EARLY_CANDIDATES = 100;

interface Options {
  polite: boolean;
  /** Nothing is sent or taken in before this resolves. */
  ready: Promise<void>;
  send(signal: Signal): void;
  /** Runs between taking an offer and answering it. */
  offered(): Promise<void>;
}

/** Perfect negotiation, one step at a time, so that no two steps see each other half done. */
export class Negotiation {
  readonly #connection: RTCPeerConnection;
  readonly #options: Options;
  #steps: Promise<void>;
  /** Candidates whose description has not come yet. */
  #early: Candidate[] = [];

  constructor(connection: RTCPeerConnection, options: Options) {
    this.#connection = connection;
    this.#options = options;
    this.#steps = options.ready;
    connection.onnegotiationneeded = () => this.queue(() => this.#offer());
    connection.onicecandidate = ({ candidate }) => {
      if (candidate?.candidate) options.send({ candidate: candidate.toJSON() as Candidate });
    };
  }

  receive({ description, candidate }: Signal): void {
    if (description) this.queue(() => this.#takeDescription(description));
    if (candidate) this.queue(() => this.#takeCandidate(candidate));
  }

  /** Looks for a new way to the peer, or repeats an offer that was never answered. */
  restart(): void {
    this.queue(async () => {
      if (this.#connection.signalingState === "have-local-offer") this.#sendDescription();
      else if (this.#connection.remoteDescription) this.#connection.restartIce();
    });
  }

  /** Runs `step` between the steps of negotiation. */
  queue(step: () => Promise<void>): void {
    this.#steps = this.#steps.then(step).catch((cause: unknown) => {
      if (this.#connection.signalingState !== "closed") console.warn("A call step failed:", cause);
    });
  }

  async #offer(): Promise<void> {
    if (this.#connection.signalingState !== "stable") return;
    // New ICE servers make Chromium ask for an offer even before there is any media to offer.
    if (this.#connection.getTransceivers().length === 0) return;
    await this.#connection.setLocalDescription();
    this.#sendDescription();
  }

  async #takeDescription(description: Description): Promise<void> {
    const offering = this.#connection.signalingState === "have-local-offer";
    const isOffer = description.type === "offer";
    // When offers cross, the impolite side ignores the other's, and the polite side drops its own.
    if (isOffer ? offering && !this.#options.polite : !offering) return;
    await this.#connection.setRemoteDescription(description);
    if (isOffer) {
      await this.#options.offered();
      await this.#connection.setLocalDescription();
      this.#sendDescription();
    }
    for (const candidate of this.#early.splice(0)) await this.#takeCandidate(candidate);
  }

  async #takeCandidate(candidate: Candidate): Promise<void> {
    const sdp = this.#connection.remoteDescription?.sdp;
    if (sdp?.includes(`a=ice-ufrag:${candidate.usernameFragment ?? ""}`)) {
      // One useless candidate does not spoil the others.
      await this.#connection.addIceCandidate(candidate).catch(() => {});
    } else {
      this.#early = [...this.#early, candidate].slice(-MOST_EARLY_CANDIDATES);
    }
  }

  #sendDescription(): void {
    const description = this.#connection.localDescription?.toJSON() as Description | undefined;
    if (description) this.#options.send({ description });
  }
}
