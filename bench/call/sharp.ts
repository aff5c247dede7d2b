// Heads-up, from "Join the call" to a picture of 720 lines on the other player's laptop, and what
// froze in the first 25 s. Each player is behind a router. The floor is two bare connections that
// are told never to shrink the picture. With `lobby` the call begins before the game, in smaller
// tiles, and the time is counted from "Start game". It needs what `scripts/test nat` needs.
//
//   bench/call/run sharp [clean | lossy | narrow] [playing | lobby] [rounds]

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { startCoturn } from "../../tests/call/support/coturn.ts";
import { noteHeights } from "../../tests/call/support/probe.ts";
import { joinCall } from "../../tests/call/support/steps.ts";
import { INTERNET, launchAtHome, SITE } from "../../tests/nat/support/home.ts";
import { Router } from "../../tests/nat/support/router.ts";
import { statsOf } from "../../tests/nat/support/stats.ts";
import { button } from "../../tests/support/page.ts";
import { Rig } from "./rig.ts";

const LINKS: Record<string, (router: Router) => void> = {
  clean: () => {},
  lossy: (router) => router.lose(3),
  narrow: (router) => router.narrow(250),
};
const [link = "lossy", phase = "playing", rounds = "1"] = process.argv.slice(2);
const shape = LINKS[link];
if (!shape) throw new Error(`The link must be one of ${Object.keys(LINKS)}, not '${link}'.`);
const WATCHED_MS = 25_000;
const LOBBY_MS = 8000;

/** Gives the time of the latest click. */
function noteClicks(): { at: number } {
  const click = { at: 0 };
  document.addEventListener("click", () => Object.assign(click, { at: Date.now() }), true);
  return click;
}

/** One end of a bare connection: it answers `offer`, or else offers its camera and microphone. */
async function bareEnd([stun, offer]: readonly [string, RTCSessionDescriptionInit?]) {
  const connection = new RTCPeerConnection({
    iceServers: [{ urls: stun }],
    bundlePolicy: "max-bundle",
  });
  const found = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate?.type === "srflx" && resolve(null);
  });
  let began = 0;
  if (offer) {
    const screen = document.body.appendChild(document.createElement("video"));
    Object.assign(screen.style, { position: "fixed", top: "0" });
    connection.ontrack = ({ streams }) =>
      Object.assign(screen, { autoplay: true, srcObject: streams[0] });
    await connection.setRemoteDescription(offer);
  } else {
    const video = { width: 960, height: 720, frameRate: 24 };
    const stream = await navigator.mediaDevices.getUserMedia({ video, audio: true });
    began = Date.now();
    for (const track of stream.getTracks()) {
      const sendEncodings = [{ maxBitrate: track.kind === "video" ? 1_200_000 : 24_000 }];
      const { sender } = connection.addTransceiver(track, { streams: [stream], sendEncodings });
      if (track.kind === "audio") continue;
      const degradationPreference = "maintain-resolution";
      await sender.setParameters({ ...sender.getParameters(), degradationPreference });
    }
  }
  await connection.setLocalDescription();
  await found;
  return { began, description: connection.localDescription?.toJSON() as RTCSessionDescriptionInit };
}

/** Each of these starts a call, and returns the time to count from. */
async function bare(viewer: Page, sender: Page, stun: string): Promise<number> {
  const { began, description: offer } = await sender.evaluate(bareEnd, [stun] as const);
  const { description } = await viewer.evaluate(bareEnd, [stun, offer] as const);
  await sender.evaluate((answer) => probe.open()[0]?.setRemoteDescription(answer), description);
  return began;
}

async function throughTheRoom(viewer: Page, sender: Page): Promise<number> {
  const startGame = async () => {
    await button(viewer, "Start game").click();
    await viewer.locator(".pot").waitFor();
  };
  const click = await (phase === "lobby" ? viewer : sender).evaluateHandle(noteClicks);
  await joinCall(viewer, { camera: false, microphone: false });
  if (phase !== "lobby") await startGame();
  await joinCall(sender);
  if (phase === "lobby") await sleep(LOBBY_MS).then(startGame);
  return click.evaluate(({ at }) => at);
}

// With grain a frame takes several packets, as a real camera's does.
await Rig.run({ width: 960, grain: 12 }, async (rig) => {
  const { stun, stop } = await startCoturn(SITE, INTERNET);
  new Router(1, "steady");
  shape(new Router(2, "steady"));
  const browsers = [
    await rig.browser((film) => launchAtHome(1, film)),
    await rig.browser((film) => launchAtHome(2, film)),
  ];
  const sites = await rig.bothSites({ STUN_URLS: stun });
  const cases = [
    ...sites
      .slice(0, 1)
      .map(([, server]) => ({ name: "two bare connections", server, call: bare })),
    ...sites.map(([name, server]) => ({ name, server, call: throughTheRoom })),
  ];
  const rows: object[] = [];
  for (let round = 0; round < Number(rounds); round++) {
    for (const { name, server, call } of cases) {
      const players = await rig.seat(server, browsers, { detector: true, everyAddress: true });
      const [viewer, sender] = players.map(({ page }) => page) as [Page, Page];
      await viewer.setViewportSize({ width: 1440, height: 800 });
      const noted = await viewer.evaluateHandle(noteHeights);
      const began = await call(viewer, sender, stun);
      await sleep(began + WATCHED_MS - Date.now());
      const [heights, { counts }] = [await noted.jsonValue(), await statsOf(viewer)];
      const seconds = (at: number) => Number(((at - began) / 1000).toFixed(1));
      const sharp = heights.find(({ lines }) => lines === 720);
      rows.push({
        name,
        "s to 720": sharp ? seconds(sharp.at) : "never",
        "lines, from s": heights.map(({ lines, at }) => `${lines} ${seconds(at)}`).join(", "),
        frames: counts.framesDecoded,
        "s frozen": counts.secondsFrozen,
        "sound lost": `${counts.audioLost} of ${counts.audioLost + counts.audioReceived}`,
      });
      await Promise.all(players.map(({ context }) => context.close()));
    }
  }
  await stop();
  console.table(rows);
});
