import { expect, test } from "vitest";
import { read } from "./quality";

const stats = (packetsReceived: number, packetsLost: number, currentRoundTripTime = 0.05) =>
  new Map<string, object>([
    ["in", { type: "inbound-rtp", packetsReceived, packetsLost }],
    ["transport", { type: "transport", selectedCandidatePairId: "pair" }],
    ["pair", { type: "candidate-pair", currentRoundTripTime }],
  ]) as RTCStatsReport;

test("quality follows recent loss and the round trip", () => {
  const lossy = read(stats(80, 20), null);
  expect(lossy.quality).toBe("poor");
  expect(read(stats(175, 25), lossy).quality).toBe("fair");
  expect(read(stats(180, 20), lossy).quality).toBe("good");
  expect(read(stats(180, 20, 0.9), lossy).quality).toBe("poor");
});
