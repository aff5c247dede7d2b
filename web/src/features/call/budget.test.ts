import { expect, test } from "vitest";
import { AUDIO_BITRATE, videoBudget } from "./budget";

/** IPv6, UDP, TURN, RTP with extensions, and SRTP. */
const HEADER_BITS = (40 + 8 + 4 + 20 + 16) * 8;

test("a player uploads under 1.5 Mbit/s at any table, headers included", () => {
  for (let peers = 1; peers <= 7; peers++) {
    const { maxBitrate, maxFramerate } = videoBudget(peers, 480);
    const packets = 50 + maxFramerate * Math.ceil(maxBitrate / maxFramerate / (1100 * 8));
    expect(peers * (maxBitrate + AUDIO_BITRATE + packets * HEADER_BITS)).toBeLessThan(1_500_000);
  }
});

test("the picture shrinks as the table fills, and is never enlarged", () => {
  const lines = (peers: number, camera: number) =>
    camera / videoBudget(peers, camera).scaleResolutionDownBy;
  expect([1, 3, 5, 7].map((peers) => lines(peers, 720))).toEqual([480, 360, 240, 180]);
  expect(lines(1, 120)).toBe(120);
});
