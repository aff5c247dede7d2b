import type { Locator } from "@playwright/test";
import { MOVING } from "../support/index.ts";
import { BROW, BROWS } from "./support/camera.ts";
import { button, expect, type Fixtures, face, joinCall, seatOf, test } from "./support/index.ts";
import { fixDetectorSpeed } from "./support/probe.ts";
import { openStudio } from "./support/studio.ts";

const detecting = { detector: true, prepare: fixDetectorSpeed, ...MOVING };

/**
 * How far the middle of the card's lower edge is from the true brow, in widths of the picture,
 * with the stop that the picture on screen shows. Null while the head is between stops.
 */
function missOf(tile: Locator, mirrored: boolean) {
  return tile.evaluate(
    (element, { brows, mirrored }) => {
      const [video, card] = [element.querySelector("video"), element.querySelector(".seat-card")];
      const canvas = new OffscreenCanvas(100, 100).getContext("2d");
      if (!video || !card || !canvas) return null;
      canvas.drawImage(video, 0, 0, 100, 100);
      const [corner = 128] = canvas.getImageData(4, 96, 1, 1).data;
      const stop = corner < 40 ? 0 : corner > 215 ? 1 : -1;
      const brow = brows[stop];
      if (!brow) return null;
      const [picture, worn] = [video.getBoundingClientRect(), card.getBoundingClientRect()];
      const x = picture.left + picture.width * (mirrored ? 1 - brow.x : brow.x);
      const y = picture.top + picture.height * brow.y;
      const miss = Math.hypot(worn.left + worn.width / 2 - x, worn.bottom - y) / picture.width;
      return { stop, miss };
    },
    { brows: BROWS, mirrored },
  );
}

/** The two stops are 26% of the picture apart, and the face is 30% wide. */
async function expectCardToFollow(tile: Locator, mirrored: boolean): Promise<void> {
  for (const stop of [0, 1, 0]) {
    let least = 1;
    const onBrow = async () => {
      const now = await missOf(tile, mirrored);
      if (now?.stop === stop) least = Math.min(least, now.miss);
      return least;
    };
    await expect.poll(onBrow, { intervals: [200], timeout: 60_000 }).toBeLessThan(0.05);
  }
}

test("the card follows a moving head, drawn by the viewer alone", async ({ host, guest }) => {
  const ana = await host({}, detecting);
  const ben = await guest(ana.link, detecting);
  const fetched: string[] = [];
  ana.context.on("request", (request) => fetched.push(request.url()));
  await joinCall(ana.page, { camera: false, microphone: false });
  await button(ana.page, "Start game").click();
  const [theirs, own] = [seatOf(ana.page, ben.nickname), seatOf(ben.page, ben.nickname)];
  await expect(theirs.getByRole("img", { name: / of / })).toBeVisible();
  expect(fetched.filter((url) => /detector|wasm|weights/.test(url))).toEqual([]);

  await joinCall(ben.page, { microphone: false });
  await Promise.all([expectCardToFollow(theirs, false), expectCardToFollow(own, true)]);
  await expect(own.getByRole("img", { name: "Hidden card" })).toBeVisible();
  const card = JSON.parse(ana.frames.findLast((it) => it.includes('"seats"')) ?? "").seats[1].card;
  expect(card).toMatch(/^(A|\d+)[SHDC]$/);
  expect(ben.frames.join()).not.toContain(`"${card}"`);
  expect(fetched.filter((url) => !url.startsWith(ana.client.url))).toEqual([]);
  expect(fetched.join()).toContain("face-weights");
});

/** The card on screen, with its foot given in the pixels of `portrait.jpg`, which is 270 high. */
function wornOn(tile: Locator) {
  return tile.evaluate((element) => {
    const box = (part: string) =>
      element.querySelector(part)?.getBoundingClientRect() ?? new DOMRect();
    const [frame, picture, card] = [box(".call-video"), box("video"), box(".seat-card")];
    const scale = 270 / picture.height;
    return {
      x: 230 + (card.left + card.width / 2 - picture.left - picture.width / 2) * scale,
      y: (card.bottom - picture.top) * scale,
      above: card.top - frame.top,
      shape: card.width / card.height,
    };
  });
}

test("at full size, a head at the top of its picture wears a whole, upright card", async ({
  browser,
  guest,
  server,
}) => {
  const lift = 55;
  const client = await server.guest();
  const code = await client.createRoom({ turn_seconds: 120 });
  const rival = await client.join(code);
  const { page } = await guest(`/r/${code}`, { detector: true, prepare: fixDetectorSpeed });
  const studio = await openStudio(browser);
  try {
    await studio.film(rival, { portrait: "collins", width: 960, height: 720, lift });
    await studio.showTo(page);
    rival.send({ type: "start" });
    const tile = seatOf(page, client.nickname).locator("[data-card=following]");
    for (const [width, height] of [
      [1440, 800],
      [390, 844],
      [750, 330],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const { x, y, above, shape } = await wornOn(tile);
        // The face is about 96 of these pixels wide.
        expect(Math.hypot(x - BROW.x, y + lift - BROW.y)).toBeLessThan(12);
        expect(above).toBeGreaterThanOrEqual(0);
        expect(shape).toBeLessThan(0.8);
      }).toPass({ timeout: 20_000 });
    }
  } finally {
    await studio.close();
  }
});

/** A game in which only Ben's camera is on. `tile` is his, on Ana's screen. */
async function anaWatchesBen({ host, guest }: Fixtures) {
  const ana = await host({}, detecting);
  const ben = await guest(ana.link);
  await joinCall(ana.page, { camera: false, microphone: false });
  await joinCall(ben.page, { microphone: false });
  await button(ana.page, "Start game").click();
  const tile = seatOf(ana.page, ben.nickname).locator(".seat-tile");
  return { ana, ben, tile };
}

test("with no face in the picture, the card rests at the top", async ({ host, guest }) => {
  const { ana, ben, tile } = await anaWatchesBen({ host, guest });
  await expect(tile).toHaveAttribute("data-card", "following", { timeout: 60_000 });

  // A disabled track sends black frames, as a covered lens would.
  await ben.page.evaluate(() => {
    for (const { track } of probe.open()[0]?.getSenders() ?? []) if (track) track.enabled = false;
  });
  await expect(tile).toHaveAttribute("data-card", "resting");
  await expect(face(ana.page, ben.nickname)).toBeVisible();
  const gapAbove = async () => {
    const [box, card] = [await tile.boundingBox(), await tile.locator(".seat-card").boundingBox()];
    return box && card && (card.y - box.y) / box.height;
  };
  await expect.poll(gapAbove).toBeCloseTo(0.03, 1);
});

test("on a slow device the card rests, until the device catches up", async ({ host, guest }) => {
  const { ana, tile } = await anaWatchesBen({ host, guest });
  for (const [ms, card] of [
    [20, "following"],
    [300, "resting"],
    [20, "following"],
  ] as const) {
    await ana.page.evaluate((ms) => Object.assign(globalThis, { lookMs: ms }), ms);
    await expect(tile).toHaveAttribute("data-card", card, { timeout: 60_000 });
  }
});
