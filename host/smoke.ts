// Checks a running site by playing a game there, as the end of a deploy does.

import assert from "node:assert/strict";
import { Client } from "../tests/support/client.ts";
import { finishGame, startGame } from "../tests/support/play.ts";
import { healthProblem } from "./health.ts";
import { explain, fail, say } from "./terminal.ts";

const CHIPS = 10;

/** Takes `cards.example.com` and `localhost:8787` as well as a whole address. */
function originOf(typed: string): string {
  const scheme = /^(localhost|127\.|\[::1\])/.test(typed) ? "http" : "https";
  const url = URL.parse(typed.includes("://") ? typed : `${scheme}://${typed}`);
  if (!url?.protocol.startsWith("http")) fail(`${JSON.stringify(typed)} is not a site's address`);
  return url.origin;
}

async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
  const result = await work().catch((error) => fail(`${name}: failed: ${explain(error)}`));
  say(`${name}: ok`);
  return result;
}

async function checkPage(path: string): Promise<string> {
  const client = visitor();
  const page = await client.get(path);
  assert.equal(page.status, 200, `it answered ${page.status}`);
  assert(page.headers.has("content-security-policy"), "the page has no Content-Security-Policy");
  const script = /<script[^>]* src="([^"]+)"/.exec(page.text)?.[1];
  assert(script, "the page names no script");
  const type = (await client.get(script)).headers.get("content-type");
  assert(type?.includes("javascript"), `${script} is served as ${type}`);
  return page.text;
}

/** The Worker writes this page itself, so it can fail while the others load. */
async function checkInvite({ code, invite }: { code: string; invite: string }): Promise<void> {
  const page = await checkPage(`/r/${code}?invite=${invite}`);
  assert(/"og:image" content="https?:/.test(page), "its link preview has no picture");
}

async function play(guests: [Client, Client], code: string): Promise<void> {
  const sockets = [await guests[0].join(code), await guests[1].join(code)];
  await startGame(sockets);
  for (const { table } of sockets) {
    const shown = table.seats.map((seat) => "card" in seat && seat.card !== null);
    assert.deepEqual(
      shown,
      [table.you !== 0, table.you !== 1],
      "a player must see the other card only",
    );
  }
  await finishGame(sockets);
  for (const socket of sockets) {
    const { seats, pot, result } = socket.table;
    assert.equal(
      seats.reduce((sum, seat) => sum + seat.chips, pot),
      2 * CHIPS,
      "chips were lost",
    );
    assert(result, "the game has no result");
    socket.send({ type: "leave" });
    await socket.closed();
  }
}

if (process.argv.length !== 3) fail("name one site, such as cards.example.com");
const origin = originOf(process.argv[2]?.trim() ?? "");
// As a browser would, so that a wrong PUBLIC_URL shows here too.
const visitor = (): Client => new Client(origin, { origin });

await step("health", async () => {
  const problem = await healthProblem(origin);
  assert(!problem, problem);
});
await step("page", () => checkPage("/"));
const guests = await step("two guests", () =>
  Promise.all([visitor().signIn(), visitor().signIn()]),
);
const room = await step("a room", () => guests[0].openRoom({ chips: CHIPS }));
await step("its invite page", () => checkInvite(room));
await step("a game of Indian Poker", () => play(guests, room.code));
await step("deleting the guests", async () => {
  for (const guest of guests) {
    const { status, text } = await guest.request("DELETE", "/api/me");
    assert.equal(status, 200, text);
  }
});
say(`${origin} works`);
