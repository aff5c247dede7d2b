import { AUDIO_BITRATE, type VideoBudget } from "./budget";

export interface Outgoing {
  audio: MediaStreamTrack | null;
  video: MediaStreamTrack | null;
  budget: VideoBudget;
}

/**
 * What one peer is sent. Both kinds are negotiated at the start, even by a player who only
 * watches, so turning a device on or off later takes no new offer.
 */
export class Senders {
  readonly #connection: RTCPeerConnection;
  /** Naming one stream for both keeps the lips in time with the voice. */
  readonly #stream = new MediaStream();
  #outgoing: Outgoing | null = null;
  #changes = Promise.resolve();

  constructor(connection: RTCPeerConnection) {
    this.#connection = connection;
    connection.addEventListener("signalingstatechange", () => {
      if (connection.signalingState === "stable") this.#apply();
    });
  }

  /** For the side that makes the first offer. */
  open(): void {
    for (const kind of ["audio", "video"]) {
      this.#connection.addTransceiver(kind, { streams: [this.#stream] });
    }
  }

  /** For the side that answers it. */
  adopt(): void {
    for (const transceiver of this.#connection.getTransceivers()) {
      if (transceiver.direction === "sendrecv") continue;
      transceiver.direction = "sendrecv";
      transceiver.sender.setStreams?.(this.#stream);
    }
  }

  set(outgoing: Outgoing): void {
    this.#outgoing = outgoing;
    this.#apply();
  }

  /** In turn, because a sender refuses parameters that were read before another change. */
  #apply(): void {
    for (const transceiver of this.#connection.getTransceivers()) {
      this.#changes = this.#changes
        .then(() => this.#update(transceiver))
        .catch((cause: unknown) => {
          if (this.#connection.signalingState !== "closed") console.warn("Cannot send:", cause);
        });
    }
  }

  async #update({ sender, receiver }: RTCRtpTransceiver): Promise<void> {
    if (!this.#outgoing) return;
    const { audio, video, budget } = this.#outgoing;
    const [track, limits] =
      receiver.track.kind === "video" ? [video, budget] : [audio, { maxBitrate: AUDIO_BITRATE }];
    const parameters = sender.getParameters();
    const [encoding] = parameters.encodings;
    const changes: Array<Promise<void>> = [];
    if (encoding && JSON.stringify(encoding) !== JSON.stringify(Object.assign(encoding, limits))) {
      changes.push(sender.setParameters(parameters));
    }
    if (sender.track !== track) changes.push(sender.replaceTrack(track));
    await Promise.all(changes);
  }
}
