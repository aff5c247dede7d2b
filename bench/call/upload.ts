// What one player uploads to the others, from a camera too grainy to compress: while each of them
// shows it in a tile of the given height, and then while their pages are hidden.
//
//   bench/call/run upload [players] [tile's pixels] [grain, from 0 to 255]

import { setTimeout as sleep } from "node:timers/promises";
import { expectMedia, hidePage, joinCall, received } from "../../tests/call/support/steps.ts";
import { seatOf } from "../../tests/support/page.ts";
import { Rig } from "./rig.ts";

const PLAYERS = Number(process.argv[2] ?? 8);
const TILE_PIXELS = Number(process.argv[3] ?? 720);
const [WINDOWS, WINDOW_MS] = [6, 10_000];
/** IPv4 and UDP, which a connection's own count leaves out. */
const HEADER_BYTES = 28;

async function sent() {
  const reports = await Promise.all(probe.open().map((connection) => connection.getStats()));
  const all = reports.flatMap((report) => [...report.values()]);
  const total = (name: string): number =>
    all.reduce((sum, it) => sum + (it.type === "transport" ? it[name] : 0), 0);
  const videos = all.filter((it) => it.type === "outbound-rtp" && it.framesPerSecond);
  return {
    at: performance.now(),
    bytes: total("bytesSent"),
    packets: total("packetsSent"),
    target: videos.reduce((sum, it) => sum + (it.targetBitrate ?? 0), 0),
    sizes: [...new Set(videos.map((it) => `${it.frameWidth}×${it.frameHeight}`))].join(" "),
    limits: [...new Set(videos.map((it) => it.qualityLimitationReason))].join(" "),
  };
}

/** Claims a screen so dense that the tile has this many pixels, without the cost of drawing them. */
function claimPixels(tile: Element, pixels: number): void {
  const value = pixels / Math.max(tile.clientHeight, tile.clientWidth * 0.75);
  Object.defineProperty(window, "devicePixelRatio", { value });
}

const film = { width: 960, grain: Number(process.argv[4] ?? 60) };
await Rig.run(film, async (rig) => {
  const browsers = Array(PLAYERS).fill(await rig.browser());
  const [sender, ...watchers] = await rig.seat(await rig.site(), browsers, { detector: false });
  if (!sender) return;
  for (const { page } of watchers) {
    const tile = seatOf(page, sender.nickname).locator(".seat-tile");
    await tile.evaluate(claimPixels, TILE_PIXELS);
    await joinCall(page, { camera: false, microphone: false });
  }
  await joinCall(sender.page);
  for (const { page } of watchers) {
    await expectMedia(async () => (await received(page)).filter(({ frames }) => frames > 0), 1);
  }
  const rows: object[] = [];
  let before = await sender.page.evaluate(sent);
  while (rows.length <= WINDOWS) {
    const hidden = rows.length === WINDOWS;
    if (hidden) {
      for (const { page } of watchers) await hidePage(page, true);
      before = await sender.page.evaluate(sent);
    }
    await sleep(WINDOW_MS);
    const now = await sender.page.evaluate(sent);
    const bytes = now.bytes - before.bytes + (now.packets - before.packets) * HEADER_BYTES;
    rows.push({
      viewers: hidden ? "hidden" : "watching",
      "kbit/s on the wire": Math.round((bytes * 8) / (now.at - before.at)),
      "encoders' target": Math.round(now.target / 1000),
      pictures: now.sizes,
      "held back by": now.limits,
    });
    before = now;
  }
  console.table(rows);
});
