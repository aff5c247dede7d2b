// From "camera on" to the first frame on the other player's screen, against two bare peer
// connections wired to each other in one page, and against the last release. All are run in turn.
//
//   bench/call/run first-frame [rounds]

import { expect, type Page } from "@playwright/test";
import { joinCall, openCallDialog } from "../../tests/call/support/steps.ts";
import { button } from "../../tests/support/page.ts";
import { LAST_RELEASE, Rig } from "./rig.ts";

const ROUNDS = Number(process.argv[2] ?? 11);
const WARM_UPS = 2;

async function bare(): Promise<number> {
  const began = performance.now();
  const video = { width: 640, height: 480, frameRate: 24 };
  const stream = await navigator.mediaDevices.getUserMedia({ video });
  const [a, b] = [new RTCPeerConnection(), new RTCPeerConnection()];
  a.onicecandidate = ({ candidate }) => candidate && b.addIceCandidate(candidate);
  b.onicecandidate = ({ candidate }) => candidate && a.addIceCandidate(candidate);
  const screen = document.body.appendChild(document.createElement("video"));
  Object.assign(screen.style, { position: "fixed", top: "0", width: "120px" });
  b.ontrack = ({ streams }) =>
    Object.assign(screen, { autoplay: true, muted: true, srcObject: streams[0] });
  const shown = new Promise((resolve) => screen.requestVideoFrameCallback(resolve));
  for (const track of stream.getTracks()) a.addTrack(track, stream);
  await a.setLocalDescription();
  await b.setRemoteDescription(a.localDescription as RTCSessionDescription);
  await b.setLocalDescription();
  await a.setRemoteDescription(b.localDescription as RTCSessionDescription);
  await shown;
  const took = performance.now() - began;
  for (const track of stream.getTracks()) track.stop();
  for (const connection of [a, b]) connection.close();
  screen.remove();
  return took;
}

/** Presses Camera, and then "Join the call" as soon as the camera is granted. Returns when it began. */
function turnCameraOn(): number {
  const press = (name: string) =>
    [...document.querySelectorAll("button")]
      .findLast((it) => (it.ariaLabel ?? it.textContent.trim()) === name)
      ?.click();
  const observer = new MutationObserver(() => {
    if (!document.querySelector("video")) return;
    observer.disconnect();
    press("Join the call");
  });
  observer.observe(document.body, { childList: true, subtree: true });
  const began = Date.now();
  press("Camera");
  return began;
}

function awaitFace(): { shownAt: Promise<number> } {
  const shownAt = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".call-video.live")) return;
      observer.disconnect();
      resolve(Date.now());
    });
    observer.observe(document.body, { attributeFilter: ["class"], subtree: true });
  });
  return { shownAt };
}

async function throughTheRoom(sender: Page, viewer: Page, linked: boolean): Promise<number> {
  if (linked) {
    await joinCall(sender, { camera: false, microphone: false });
    await viewer.getByRole("img", { name: / connection$/ }).waitFor();
  } else {
    await (await openCallDialog(sender)).waitFor();
  }
  const waiting = await viewer.evaluateHandle(awaitFace);
  const began = await sender.evaluate(turnCameraOn);
  const took = (await waiting.evaluate((it) => it.shownAt)) - began;
  await button(await openCallDialog(sender), "Leave the call").click();
  await expect(viewer.locator("video")).toHaveCount(0, { timeout: 30_000 });
  return took;
}

await Rig.run({ width: 640 }, async (rig) => {
  const browser = await rig.browser();
  const cases: Array<{ name: string; run(): Promise<number> }> = [];
  for (const [site, server] of await rig.bothSites()) {
    const players = await rig.seat(server, [browser, browser], { detector: true });
    const [viewer, sender] = players.map(({ page }) => page) as [Page, Page];
    await joinCall(viewer, { camera: false, microphone: false });
    if (site !== LAST_RELEASE) {
      cases.push({ name: "two bare connections", run: () => sender.evaluate(bare) });
    }
    cases.push(
      {
        name: `${site}: joining with the camera`,
        run: () => throughTheRoom(sender, viewer, false),
      },
      {
        name: `${site}: camera on while watching`,
        run: () => throughTheRoom(sender, viewer, true),
      },
    );
  }
  const results = cases.map((it) => ({ ...it, times: [] as number[] }));
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const { run, times } of results) times.push(await run());
  }
  const median = (times: number[] = []) =>
    times.slice(WARM_UPS).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  console.table(
    results.map(({ name, times }) => ({
      name,
      "first ms": Math.round(times[0] ?? 0),
      "median ms": Math.round(median(times)),
      ratio: Number((median(times) / median(results[0]?.times)).toFixed(2)),
    })),
  );
});
