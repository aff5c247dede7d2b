// Browsers report different statistics, so each question has a first source and others to fall back on.

export type Quality = "good" | "fair" | "poor";

/** In bits a second: the sound with its headers, and too little more for any picture. */
const LEAST_CAPACITY = 80_000;
/** On a link that carries this much, a browser starts a picture at its full size. */
const ROOMY_CAPACITY = 600_000;
/** A browser slows down to what its link carries. These show a link that cannot carry even that. */
const CHOKED = { loss: 0.2, seconds: 1 };
/** The share of the time that an encoder may work, and of its frames that it must finish. */
const ENCODER = { mostWork: 0.85, leastFrames: 0.5 };

export interface Reading {
  quality: Quality;
  /** Whether our end goes through a relay. */
  relayed: boolean;
  /** The processor holds our video encoder back. */
  busy: boolean;
  /** The link from us has no room for a picture. */
  starved: boolean;
  /** A picture is going out, and the link has been found to have room for a large one. */
  roomy: boolean;
  received: number;
  lost: number;
  encoder: Encoder | undefined;
}

interface Encoder {
  timestamp: number;
  frameWidth?: number;
  frameHeight?: number;
  framesEncoded?: number;
  /** In seconds. */
  totalEncodeTime?: number;
  qualityLimitationReason?: string;
}

/** Judges a connection since the `last` reading. `framesAsked` is the rate that it should send at. */
export function read(stats: RTCStatsReport, last: Reading | null, framesAsked: number): Reading {
  const all = [...stats.values()];
  const ofType = (wanted: string) => all.filter(({ type }) => type === wanted);
  const total = (name: string): number =>
    ofType("inbound-rtp").reduce((sum, it) => sum + (it[name] ?? 0), 0);
  const [received, lost] = [total("packetsReceived"), total("packetsLost")];
  const newlyLost = lost - (last?.lost ?? 0);
  const loss = newlyLost / Math.max(newlyLost + received - (last?.received ?? 0), 1);

  // Firefox marks the pair itself.
  const pair =
    stats.get(ofType("transport")[0]?.selectedCandidatePairId) ??
    all.find(({ selected }) => selected);
  const local = stats.get(pair?.localCandidateId);
  const relayed = local?.candidateType === "relay" || Boolean(local?.relayProtocol);

  // What the peer says of our packets. A stream that has stopped keeps its last report.
  const [heard] = ofType("remote-inbound-rtp").toSorted((a, b) => b.timestamp - a.timestamp);
  const seconds: number = pair?.currentRoundTripTime ?? heard?.roundTripTime ?? 0;
  const quality =
    loss > 0.1 || seconds > 0.8 ? "poor" : loss > 0.03 || seconds > 0.35 ? "fair" : "good";
  const choked = heard?.fractionLost > CHOKED.loss || heard?.roundTripTime > CHOKED.seconds;
  const capacity: number | undefined = pair?.availableOutgoingBitrate;
  const starved = capacity === undefined ? choked : capacity < LEAST_CAPACITY;

  const encoder: Encoder | undefined = ofType("outbound-rtp").find(({ kind }) => kind === "video");
  const source = ofType("media-source").find(({ kind }) => kind === "video");
  // A camera slows down in a dim room, and a narrow link drops frames too.
  const framesDue =
    starved || choked ? 0 : Math.min(framesAsked, source?.framesPerSecond ?? framesAsked);
  const busy = Boolean(encoder && last?.encoder && isBusy(encoder, last.encoder, framesDue));
  // A browser that does not tell its link's capacity has measured it a second into the picture.
  const roomy =
    capacity === undefined
      ? Boolean(last?.encoder?.framesEncoded) && !choked
      : Boolean(encoder?.framesEncoded) && capacity >= ROOMY_CAPACITY;
  return { quality, relayed, busy, starved, roomy, received, lost, encoder };
}

function isBusy(now: Encoder, before: Encoder, framesDue: number): boolean {
  const seconds = (now.timestamp - before.timestamp) / 1000;
  const rate = (name: "framesEncoded" | "totalEncodeTime"): number =>
    ((now[name] ?? 0) - (before[name] ?? 0)) / seconds;
  // An encoder that is switched off keeps its last reason.
  if (!(rate("framesEncoded") > 0)) return false;
  if (now.qualityLimitationReason) return now.qualityLimitationReason === "cpu";
  return (
    rate("totalEncodeTime") > ENCODER.mostWork ||
    rate("framesEncoded") < framesDue * ENCODER.leastFrames
  );
}
