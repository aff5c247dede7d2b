// Run by `scripts/test nat`, on the network that `support/internet` makes.

import { expectMesh, face } from "../call/support/steps.ts";
import { button, expect } from "../support/index.ts";
import { type Caller, test } from "./support/index.ts";
import { countFromNow, statsOf } from "./support/stats.ts";

async function expectFaces([ana, ben]: [Caller, Caller]): Promise<void> {
  await expectMesh([ana, ben]);
  await expect(face(ana.page, ben.nickname)).toBeVisible();
  await expect(face(ben.page, ana.nickname)).toBeVisible();
}

/** Ana starts a game and folds, and Ben's page shows it. */
async function expectMoveToArrive([ana, ben]: [Caller, Caller]): Promise<void> {
  await button(ana.page, "Start game").click();
  await button(ana.page, "Fold").click();
  await expect(ben.page.getByRole("log", { includeHidden: true })).toContainText(
    `${ana.nickname} folds`,
  );
}

test("behind two home routers the call is direct, though a relay is offered", async ({ call }) => {
  const [ana, ben] = await call({ ports: ["steady", "steady"], relay: true });
  for (const [one, other] of [
    [ana, ben],
    [ben, ana],
  ] as const) {
    const direct = { relayed: false, farAddress: other.router.address };
    await expect.poll(() => statsOf(one.page)).toMatchObject(direct);
    // Not its candidate: Chromium stops gathering once a direct route works, which can come first.
    expect(one.frames.join()).toContain('"relay":"granted"');
  }
  await expectFaces([ana, ben]);
});

for (const ports of [
  ["steady", "random"],
  ["random", "random"],
] as const) {
  test(`with ${ports.join(" and ")} ports the call goes through coturn`, async ({ call }) => {
    const callers = await call({ ports, relay: true });
    await expectFaces(callers);
    // One end on the relay is enough.
    const ends = () => Promise.all(callers.map(async ({ page }) => (await statsOf(page)).relayed));
    await expect.poll(ends).toContain(true);
  });
}

test("with random ports and no relay, both are told why, and can play", async ({ call }) => {
  const [ana, ben] = await call({ ports: ["random", "random"], relay: false });
  for (const [{ page }, { nickname }] of [
    [ana, ben],
    [ben, ana],
  ] as const) {
    const why = `No connection to ${nickname} yet; still trying. This site has no relay server.`;
    await expect(page.getByText(why)).toBeVisible({ timeout: 60_000 });
    await expect(face(page, nickname)).toHaveCount(0);
  }
  await expectMoveToArrive([ana, ben]);
});

test("through 3% loss, sound and picture keep flowing and a move arrives", async ({ call }) => {
  const callers = await call({ ports: ["steady", "steady"], relay: false });
  const { router } = callers[1];
  await expectFaces(callers);
  router.lose(3);

  /** Thirty seconds of sound, in stretches of two: 50 packets make a second. */
  const listen = async ({ page }: Caller): Promise<void> => {
    for (let n = 0; n < 15; n++) {
      const stretch = await countFromNow(page);
      const heard = async () => (await stretch()).audioReceived;
      await expect.poll(heard, { intervals: [250] }).toBeGreaterThanOrEqual(100);
      const { framesDecoded, energy } = await stretch();
      expect(framesDecoded, `frames in stretch ${n}`).toBeGreaterThan(0);
      expect(energy, `sound in stretch ${n}`).toBeGreaterThan(0);
    }
  };
  const totals = await Promise.all([countFromNow(callers[0].page), countFromNow(callers[1].page)]);
  await Promise.all([...callers.map(listen), expectMoveToArrive(callers)]);
  const [ana, ben] = await Promise.all([totals[0](), totals[1]()]);

  const [dropped, offered] = [router.packets("dropped"), router.packets("offered")];
  console.log(`The router dropped ${dropped} of ${offered} packets.`);
  // Each bound is over four standard deviations from 3%.
  expect(dropped / offered).toBeGreaterThan(0.018);
  expect(dropped / offered).toBeLessThan(0.042);
  for (const [got, { framesSent }] of [
    [ana, ben],
    [ben, ana],
  ] as const) {
    const { audioLost, audioReceived, framesDecoded, secondsFrozen } = got;
    const audioSent = audioLost + audioReceived;
    console.log(
      `A player lost ${audioLost} of ${audioSent} audio packets, decoded ${framesDecoded} of ` +
        `${framesSent} frames, and saw ${secondsFrozen.toFixed(1)} s frozen.`,
    );
    expect(audioLost / audioSent).toBeGreaterThan(0.01);
    expect(audioLost / audioSent).toBeLessThan(0.05);
    expect(framesDecoded / framesSent).toBeGreaterThan(0.8);
  }
});
