// The broker inside the real room, over plain sockets.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Server, type Socket, test } from "../support/index.ts";
import { pairInCall, seatedPair } from "./support/sockets.ts";

const sdp = readFileSync(
  join(import.meta.dirname, "../../signaling/tests/samples/chromium-offer.sdp"),
  "utf8",
);
/** Their member numbers, in the order that they sit down. */
const [ANA, BEN] = [1, 2];
const offer = { description: { type: "offer", sdp } };
const candidate = { candidate: { candidate: "candidate:1 1 udp 1 127.0.0.1 9 typ host" } };

async function refusalOf(socket: Socket, message: object): Promise<string> {
  socket.send(message);
  return (await socket.next("error")).code;
}

/** Proves that nothing is on its way: a socket's frames come in order. */
async function expectNoSignal(...sockets: Socket[]): Promise<void> {
  for (const socket of sockets) {
    const tables = socket.all("table").length;
    socket.send({ type: "sync" });
    await socket.until(() => socket.all("table").length > tables);
    expect(socket.all("signal")).toEqual([]);
  }
}

const watcher = async (server: Server, code: string) =>
  (await server.guest()).join(code, { query: "?watch=1" });

test("a signal reaches its member alone, stamped with the true sender", async ({ server }) => {
  const { ana, ben, code } = await pairInCall(server, { spectators: true });
  const spectator = await watcher(server, code);
  ana.send({ type: "signal", member: BEN, ...offer });
  expect(await ben.next("signal")).toMatchObject({ member: ANA, ...offer });
  await expectNoSignal(ana, spectator);
  expect(spectator.all("call")).toEqual([]);
  expect(await refusalOf(spectator, { type: "call_join" })).toBe("not_seated");
});

test("a signal to oneself, nobody, a bot or another room is refused", async ({ server }) => {
  const elsewhere = await pairInCall(server);
  const { ana, ben } = await seatedPair(server);
  ana.send({ type: "add_bot" });
  ana.send({ type: "call_join" });
  expect(await refusalOf(ana, { type: "signal", member: ANA, ...offer })).toBe("no_such_player");
  for (const member of [3, 999]) {
    expect(await refusalOf(ana, { type: "signal", member, ...offer })).toBe("not_in_call");
  }
  // This member number is in a call, but in the other room.
  const { member } = elsewhere.ben.table.seats[1] ?? {};
  expect(await refusalOf(ana, { type: "signal", member, ...offer })).toBe("not_in_call");
  expect(await refusalOf(ben, { type: "signal", member: ANA, ...offer })).toBe("not_in_call");
  await expectNoSignal(ben, elsewhere.ana, elsewhere.ben);
});

test("someone who came by code gets no signal and no relay until both agree", async ({
  server,
}) => {
  const { ana, ben } = await seatedPair(server, {}, { invited: false });
  for (const socket of [ana, ben]) socket.send({ type: "call_join", ice: true });
  const asked = (socket: Socket) =>
    socket.next("call", ({ joined, peers }) => joined && peers[0]?.consent === "asked");
  const [[anas], [bens]] = [(await asked(ana)).peers, (await asked(ben)).peers];

  ben.send({ type: "call_agree", member: bens?.member, agree: true });
  expect(await refusalOf(ben, { type: "signal", member: ANA, ...candidate })).toBe(
    "call_not_agreed",
  );
  expect(await refusalOf(ana, { type: "signal", member: BEN, ...candidate })).toBe(
    "call_not_agreed",
  );
  await expectNoSignal(ana, ben);
  expect([...ana.all("ice_servers"), ...ben.all("ice_servers")]).toEqual([]);

  ana.send({ type: "call_agree", member: anas?.member, agree: true });
  expect(await ben.next("ice_servers")).toMatchObject({ relay: "not_configured", servers: [] });
  ben.send({ type: "signal", member: ANA, ...candidate });
  expect(await ana.next("signal")).toMatchObject({ member: BEN, ...candidate });
});

test("bad signals are refused by their cause", async ({ server }) => {
  const { ana, ben } = await pairInCall(server);
  for (const [signal, code] of [
    [{}, "bad_signal"],
    [{ description: { type: "offer", sdp: "<script>" } }, "bad_signal"],
    [{ description: { type: "rollback", sdp } }, "malformed"],
    [{ description: { type: "offer", sdp: "x".repeat(15_000) } }, "too_large"],
    [{ candidate: { candidate: "candidate:1" } }, "bad_signal"],
  ] as const) {
    expect(await refusalOf(ana, { type: "signal", member: BEN, ...signal })).toBe(code);
  }
  await expectNoSignal(ben);
});

test("the call survives hibernation, and drops signals for a replaced socket", async ({
  server,
}) => {
  const { ana, ben, bensClient, code, link } = await pairInCall(server);
  await server.hibernate(code);
  ana.send({ type: "signal", member: BEN, link, ...candidate });
  expect(await ben.next("signal")).toMatchObject({ member: ANA, link });

  const secondTab = await bensClient.join(code);
  secondTab.send({ type: "call_join" });
  await ana.next("call", ({ peers }) => (peers[0]?.link ?? 0) > link);
  ana.send({ type: "signal", member: BEN, link, ...offer });
  ana.send({ type: "signal", member: BEN, ...candidate });
  expect(await secondTab.next("signal")).toMatchObject(candidate);
  expect(ana.all("error")).toEqual([]);
});

test("a signal follows its member when seats shift", async ({ server }) => {
  const { ana, ben, code, invite } = await seatedPair(server);
  const cho = await (await server.guest()).join(code, { query: `?invite=${invite}` });
  for (const socket of [ben, cho]) socket.send({ type: "call_join" });
  const { peers } = await ben.next("call", ({ peers }) => peers[0]?.link);
  ana.send({ type: "leave" });
  await cho.tableWhere(({ you }) => you === 1);
  ben.send({ type: "signal", member: peers[0]?.member, ...candidate });
  expect(await cho.next("signal")).toMatchObject({ member: BEN });
});

test("a table's worth of signals costs no move, and a flood is refused", async ({ server }) => {
  const { ana, ben } = await pairInCall(server);
  for (let n = 0; n < 300; n++) ana.send({ type: "signal", member: BEN, ...candidate });
  ana.send({ type: "start" });
  await ben.tableWhere(({ phase }) => phase === "playing");
  expect([ben.all("signal").length, ana.all("error")]).toEqual([300, []]);

  for (let n = 0; n < 80; n++) ana.send({ type: "signal", member: BEN, ...offer });
  expect((await ana.next("error")).code).toBe("too_fast");
});
