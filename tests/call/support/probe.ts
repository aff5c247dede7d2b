// Runs in the page before the app, in any browser. It watches the real peer connections.

export interface Received {
  frames: number;
  energy: number;
  /** The kind of our end of the connection: `host`, or `relay`. */
  through: string | undefined;
}

export interface Probe {
  /** Every connection that was ever made, and those still open. */
  made: RTCPeerConnection[];
  open(): RTCPeerConnection[];
  received(): Promise<Received[]>;
}

declare global {
  var probe: Probe;
  var lookMs: number;
}

export function installProbe(everyAddress = false): void {
  const made: RTCPeerConnection[] = [];
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration?: RTCConfiguration) {
      super(configuration);
      made.push(this);
      // Keeps every call on loopback, or on the one address of the `isolated` script.
      this.addEventListener("icecandidate", (event) => {
        const own = ["127.0.0.1", "198.18.0.1"].includes(event.candidate?.address ?? "");
        if (!own && !everyAddress) event.stopImmediatePropagation();
      });
    }
  };
  // Echo cancellation would take most of a test's time, with no room to echo in.
  const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
  if (ask) {
    const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    navigator.mediaDevices.getUserMedia = ({ audio, video } = {}) =>
      ask({ video, audio: audio && { ...(audio as object), ...raw } });
  }

  const open = () => made.filter((connection) => connection.signalingState !== "closed");
  const receivedBy = async (connection: RTCPeerConnection): Promise<Received> => {
    const stats = await connection.getStats().catch(() => new Map());
    const all = [...stats.values()];
    const inbound = (kind: string) =>
      all.find((it) => it.type === "inbound-rtp" && it.kind === kind);
    const pair = stats.get(all.find((it) => it.type === "transport")?.selectedCandidatePairId);
    const local = stats.get(pair?.localCandidateId);
    return {
      frames: inbound("video")?.framesDecoded ?? 0,
      energy: inbound("audio")?.totalAudioEnergy ?? 0,
      through: local?.relayProtocol ? "relay" : local?.candidateType,
    };
  };
  globalThis.probe = { made, open, received: () => Promise.all(open().map(receivedBy)) };
}

/** Has each look seem to take `lookMs`, so that the test decides how fast the device is. */
export function fixDetectorSpeed(): void {
  globalThis.lookMs = 20;
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => data && Object.assign(data, { ms: lookMs }));
    }
  };
}

/** Gives each height that a video on the page takes, with the time at which it did. */
export function noteHeights(): Array<{ lines: number; at: number }> {
  const heights: Array<{ lines: number; at: number }> = [];
  const note = ({ target }: Event): void => {
    const lines = target instanceof HTMLVideoElement ? target.videoHeight : 0;
    if (lines > 0 && lines !== heights.at(-1)?.lines) heights.push({ lines, at: Date.now() });
  };
  document.addEventListener("resize", note, { capture: true });
  return heights;
}
