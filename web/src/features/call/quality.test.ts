import { expect, test } from "vitest";
import { read } from "./quality";

const stats = (packetsReceived: number, packetsLost: number, currentRoundTripTime = 0.05) =>
  new Map<string, object>([
    ["in", { type: "inbound-rtp", packetsReceived, packetsLost }],
    ["transport", { type: "transport", selectedCandidatePairId: "pair" }],
    ["pair", { type: "candidate-pair", currentRoundTripTime }],
  ]) as RTCStatsReport;

test("quality follows recent loss and the round trip", () => {
  const lossy = read(stats(80, 20), null, 0);
  expect(lossy.quality).toBe("poor");
  expect(read(stats(175, 25), lossy, 0).quality).toBe("fair");
  expect(read(stats(180, 20), lossy, 0).quality).toBe("good");
  expect(read(stats(180, 20, 0.9), lossy, 0).quality).toBe("poor");
});

interface Second {
  frames: number;
  /** The share of the second that the encoder worked. */
  work: number;
  camera: number;
  capacity: number;
  loss: number;
  roundTrip: number;
  reason: string;
  candidateType: string;
}

const EASY: Second = {
  frames: 24,
  work: 0.2,
  camera: 24,
  capacity: 200_000,
  loss: 0,
  roundTrip: 0.05,
  reason: "bandwidth",
  candidateType: "host",
};

/** What each browser leaves out, at the worst, by MDN's compatibility data. */
const LACKS = {
  Chromium: /^selected$/,
  Firefox: /qualityLimitation|availableOutgoing|currentRoundTrip|selectedCandidatePairId/,
  Safari:
    /qualityLimitation|availableOutgoing|totalEncodeTime|framesPerSecond|fractionLost|^selected$/,
};
type Browser = keyof typeof LACKS;

function readSecond(browser: Browser, change: Partial<Second>, framesAsked = 24) {
  const it = { ...EASY, ...change };
  const after = (seconds: number): RTCStatsReport => {
    const video = { kind: "video", timestamp: seconds * 1000 };
    const all = {
      transport: { selectedCandidatePairId: "candidate-pair" },
      "candidate-pair": {
        selected: true,
        localCandidateId: "local-candidate",
        availableOutgoingBitrate: it.capacity,
        currentRoundTripTime: it.roundTrip,
      },
      "local-candidate": { candidateType: it.candidateType },
      "media-source": { ...video, framesPerSecond: it.camera },
      "remote-inbound-rtp": { ...video, fractionLost: it.loss, roundTripTime: it.roundTrip },
      "outbound-rtp": {
        ...video,
        framesEncoded: it.frames * seconds,
        totalEncodeTime: it.work * seconds,
        qualityLimitationReason: it.reason,
      },
    };
    const reported = Object.entries(all).map(([type, fields]) => {
      const kept = Object.entries(fields).filter(([name]) => !LACKS[browser].test(name));
      return [type, { type, ...Object.fromEntries(kept) }] as const;
    });
    return new Map(reported) as RTCStatsReport;
  };
  return read(after(11), read(after(10), null, framesAsked), framesAsked);
}

test.each(Object.keys(LACKS) as Browser[])("%s shows strain and a relay", (browser) => {
  const atEase = { busy: false, starved: false, relayed: false, quality: "good" };
  expect(readSecond(browser, {})).toMatchObject(atEase);
  expect(readSecond(browser, { frames: 0, work: 0, reason: "cpu" }, 0)).toMatchObject(atEase);
  expect(readSecond(browser, { frames: 12 }, 12)).toMatchObject(atEase);

  const hot = { frames: 9, work: 0.95, reason: "cpu" };
  expect(readSecond(browser, hot)).toMatchObject({ busy: true, starved: false });
  const narrow = { frames: 3, capacity: 50_000, loss: 0.3, roundTrip: 1.5 };
  expect(readSecond(browser, narrow)).toMatchObject({
    busy: false,
    starved: true,
    quality: "poor",
  });
  expect(readSecond(browser, { candidateType: "relay" }).relayed).toBe(true);
});

test("Firefox also shows strain by its encoder's time and by loss, but not by a slow camera", () => {
  expect(readSecond("Firefox", { work: 0.95 }).busy).toBe(true);
  expect(readSecond("Firefox", { loss: 0.3 }).starved).toBe(true);
  expect(readSecond("Firefox", { frames: 8, camera: 8 }).busy).toBe(false);
});

test("a link is roomy once a picture has shown it to be, and never while it is narrow", () => {
  const wide = { capacity: 1_500_000 };
  for (const browser of Object.keys(LACKS) as Browser[]) {
    expect(readSecond(browser, wide).roomy).toBe(true);
    expect(readSecond(browser, { ...wide, frames: 0 }).roomy).toBe(false);
    expect(readSecond(browser, { capacity: 50_000, roundTrip: 1.5 }).roomy).toBe(false);
  }
  expect(readSecond("Chromium", { capacity: 300_000 }).roomy).toBe(false);
});
