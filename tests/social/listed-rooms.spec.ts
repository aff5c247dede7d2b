import { globSync, rmSync } from "node:fs";
import type { Socket } from "../support/index.ts";
import { expect, hallWhere, test, watchHall } from "./fixtures.ts";

/** Waits until the room is shown with these values or, with `null`, is not shown. */
function shown(hall: Socket, code: string, values: object | null) {
  return hallWhere(hall, ({ rooms }) => {
    const room = rooms.find((room) => room.code === code);
    if (!values || !room) return !values && !room;
    return Object.entries(values).every(([key, value]) => Reflect.get(room, key) === value);
  });
}

test("a listed room is shown live, and a private one never", async ({ startServer }) => {
  // Its own hall: the shared one cannot be put to sleep while another test is still leaving it.
  const server = await startServer();
  const [host, visitor] = [await server.guest(), await server.guest()];
  const hall = await watchHall(visitor);
  const secret = await host.createRoom();
  await host.join(secret);
  const code = await host.createRoom({ listed: true, spectators: true, max_players: 3 });
  const hosting = await host.join(code);
  await shown(hall, code, { host: host.nickname, players: 1 });

  await server.hibernate("hall", "Hall");
  const visiting = await visitor.join(code);
  await shown(hall, code, { players: 2 });
  hosting.send({ type: "lock", locked: true });
  await shown(hall, code, null);
  hosting.send({ type: "lock", locked: false });
  hosting.send({ type: "start" });
  await shown(hall, code, { phase: "playing" });
  hosting.send({ type: "leave" });
  await shown(hall, code, { host: visitor.nickname });
  visiting.send({ type: "leave" });
  await shown(hall, code, null);
  expect(hall.raw.join()).not.toContain(`"${secret}"`);
});

test("a burst of changes reaches the hall as a few, ending with the truth", async ({ server }) => {
  const host = await server.guest();
  const code = await host.createRoom({ listed: true, max_players: 3 });
  const [hall, hosting] = [await watchHall(host), await host.join(code)];
  await shown(hall, code, { players: 1 });
  const start = { time: Date.now(), frames: hall.raw.length };
  for (let n = 1; n <= 40; n++) hosting.send({ type: "lock", locked: n % 2 === 1 });
  hosting.send({ type: "add_bot" });
  await shown(hall, code, { players: 2 });
  expect(hall.raw.length - start.frames).toBeLessThanOrEqual(2 + (Date.now() - start.time) / 500);
});

test("an entry whose room vanished without a word heals", async ({ startServer }) => {
  const server = await startServer({ LISTING_CHECK_SECONDS: "1" });
  const host = await server.guest();
  const lost = await host.createRoom({ listed: true });
  await host.join(lost);
  await shown(await watchHall(host), lost, {});
  await server.kill();
  const folders = globSync(`${server.data}/**/*-Room`);
  expect(folders).toHaveLength(1);
  for (const folder of folders) rmSync(folder, { recursive: true });
  await server.start();

  const living = await host.createRoom({ listed: true });
  await host.join(living);
  const hall = await watchHall(host);
  expect(hall.raw[0]).toContain(`"${lost}"`);
  await hallWhere(hall, ({ rooms }) => rooms.map(({ code }) => code).join() === living);
});

test("each of many main pages ends up with the latest list", async ({ startServer }) => {
  const server = await startServer();
  const [watcher, host] = [await server.guest(), await server.guest()];
  const pages = await Promise.all(Array.from({ length: 40 }, () => watchHall(watcher)));
  const open = async () => host.join(await host.createRoom({ listed: true }));
  await Promise.all(Array.from({ length: 8 }, open));
  for (const page of pages) await hallWhere(page, ({ rooms }) => rooms.length === 8);
});
