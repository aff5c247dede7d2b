import { AUDIO_BITRATE, type VideoBudget } from "./budget";

export interface Outgoing {
  audio: MediaStreamTrack | null;
  video: MediaStreamTrack | null;
  budget: VideoBudget;
}

const AUDIO: RTCRtpEncodingParameters = { maxBitrate: AUDIO_BITRATE, priority: "high" };
const NO_SHRINKING = { degradationPreference: "maintain-resolution" } as const;
/** A tell is a movement, so a short link gives up sharpness first. */
const VIDEO_PREFERENCES = { degradationPreference: "maintain-framerate" } as const;

/**
 * What one peer is sent. Both kinds are negotiated at the start, even by a player who only
 * watches, so turning a device on or off later takes no new offer.
 */
export class Senders {
  readonly #connection: RTCPeerConnection;
  /** Naming one stream for both keeps the lips in time with the voice. */
  readonly #stream = new MediaStream();
  /** The limits that each sender has accepted, as JSON. Reading them back would block the page. */
  readonly #accepted = new Map<RTCRtpSender, string>();

  constructor(connection: RTCPeerConnection) {
    this.#connection = connection;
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

  /**
   * Does whatever is not done yet, so calling it again retries a failure. It must not overlap
   * itself or a step of negotiation: a sender refuses parameters that were read before a change.
   */
  async update({ audio, video, budget }: Outgoing, regrow = false): Promise<void> {
    const results = await Promise.allSettled([
      this.#sendPicture(video, budget, regrow),
      this.#sendVoice(audio),
    ]);
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  async #sendVoice(track: MediaStreamTrack | null): Promise<void> {
    const voice = this.#ready("audio");
    if (!voice) return;
    if (voice.sender.track !== track) await voice.sender.replaceTrack(track);
    await this.#limit(voice, AUDIO);
  }

  async #sendPicture(
    track: MediaStreamTrack | null,
    budget: VideoBudget,
    regrow: boolean,
  ): Promise<void> {
    const picture = this.#ready("video");
    if (!picture) return;
    // Forbidden for a moment to shrink the picture, the browser then chooses its size afresh.
    if (regrow) await this.#limit(picture, budget, NO_SHRINKING);
    // The cap comes first, so that no picture ever goes out without one.
    await this.#limit(picture, budget, VIDEO_PREFERENCES);
    if (picture.sender.track !== track) await picture.sender.replaceTrack(track);
  }

  /** Until it has been negotiated, a sender in an older browser has no encoding to cap. */
  #ready(kind: string): RTCRtpTransceiver | undefined {
    const found = this.#connection.getTransceivers().find((it) => it.receiver.track.kind === kind);
    const sends = found?.currentDirection
      ? found.currentDirection.startsWith("send")
      : found?.sender.getParameters().encodings?.length;
    return sends ? found : undefined;
  }

  async #limit(
    { sender, currentDirection }: RTCRtpTransceiver,
    limits: RTCRtpEncodingParameters,
    preferences: Partial<RTCRtpSendParameters> = {},
  ): Promise<void> {
    // Limits that were set before negotiation are set again after it, in case it dropped them.
    const wanted = JSON.stringify([limits, preferences, currentDirection]);
    if (this.#accepted.get(sender) === wanted) return;
    const parameters = sender.getParameters();
    const encodings = parameters.encodings.map((encoding) => ({ ...encoding, ...limits }));
    await sender.setParameters({ ...parameters, ...preferences, encodings });
    this.#accepted.set(sender, wanted);
  }
}
