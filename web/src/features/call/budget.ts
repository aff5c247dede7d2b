/** All that a player uploads, in bits a second, with a margin under 1.5 Mbit/s. */
const UPLOAD = 1_400_000;
export const AUDIO_BITRATE = 24_000;
/** The headers of 50 audio packets a second, with reports and connectivity checks. */
const OVERHEAD = 40_000;
/** Video's own headers and repairs take the rest. */
const VIDEO_SHARE = 0.9;
const MOST_VIDEO = 800_000;

export interface VideoBudget {
  maxBitrate: number;
  maxFramerate: number;
  scaleResolutionDownBy: number;
}

/** What each of `peers` is sent, from a camera whose shorter side has `lines` pixels. */
export function videoBudget(peers: number, lines: number): VideoBudget {
  const share = (UPLOAD / Math.max(peers, 1) - AUDIO_BITRATE - OVERHEAD) * VIDEO_SHARE;
  const [sentLines, maxFramerate] =
    peers <= 1 ? [480, 24] : peers <= 3 ? [360, 24] : peers <= 5 ? [240, 20] : [180, 15];
  return {
    maxBitrate: Math.round(Math.min(share, MOST_VIDEO)),
    maxFramerate,
    scaleResolutionDownBy: Math.max(lines / sentLines, 1),
  };
}
