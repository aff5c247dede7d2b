// What the page's head begins while the script is on its way.

import { gzipSync } from "node:zlib";
import type { Page, Request, Route } from "@playwright/test";
import { button, expect, type Server, seatOf, test } from "../support/index.ts";
import { startGame } from "../support/play.ts";
import { openTournament } from "../support/tournament.ts";

const SCRIPT = "**/assets/index-*.js";
const NAME_BOX = "input[autocomplete=nickname]";

/** Keeps these requests waiting until the returned function is called. */
async function hold(page: Page, files: string): Promise<() => void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route(files, (route) => promise.then(() => route.continue()));
  return resolve;
}

async function openRoom(server: Server, settings: object = {}) {
  const client = await server.guest();
  const { code, invite } = await client.openRoom(settings);
  return { code, link: `/r/${code}?invite=${invite}`, host: await client.join(code) };
}

const inviteLink = async (server: Server) => (await openRoom(server)).link;
const nightLink = async (server: Server) => `/t/${await openTournament(await server.guest())}`;

for (const { name, signedIn, link, shows, kilobytes } of [
  { name: "an invite", signedIn: true, link: inviteLink, shows: ".seat.you", kilobytes: 60 },
  { name: "an invite", signedIn: false, link: inviteLink, shows: NAME_BOX, kilobytes: 48 },
  { name: "a tournament", signedIn: true, link: nightLink, shows: ".night", kilobytes: 72 },
  { name: "a tournament", signedIn: false, link: nightLink, shows: NAME_BOX, kilobytes: 54 },
  {
    name: "the daily five",
    signedIn: false,
    link: async () => "/daily",
    shows: ".daily-choices",
    kilobytes: 66,
  },
  {
    name: "the main page",
    signedIn: true,
    link: async () => "/",
    shows: ".other-ways",
    kilobytes: 60,
  },
]) {
  const visitor = signedIn ? "a player" : "a newcomer";
  test(`${name} shows ${visitor} its first screen from what the head asks for, in ${kilobytes} KB`, async ({
    player,
    server,
  }) => {
    const { page } = await player({ path: null, ...(!signedIn && { nickname: null }) });
    const asked: Request[] = [];
    const script = Promise.withResolvers<Route>();
    let isOpen = true;
    await page.route("**/*", (route) => {
      // Whatever is asked for once the script runs is never answered.
      if (!isOpen) return;
      asked.push(route.request());
      if (/index-.*\.js$/.test(route.request().url())) script.resolve(route);
      else void route.continue();
    });
    await page.goto(await link(server), { waitUntil: "commit" });
    await page.locator("#app").waitFor({ state: "attached" });
    const preloaded = await page
      .locator("link[href^='/assets/']")
      .evaluateAll((links) => links.map((it) => (it as HTMLLinkElement).href));
    await expect.poll(() => asked.map((it) => it.url())).toEqual(expect.arrayContaining(preloaded));
    const held = await script.promise;
    isOpen = false;
    await held.continue();

    await expect(page.locator(shows)).toBeVisible();
    const bodies = await Promise.all(asked.map(async (it) => (await it.response())?.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body ?? "").length, 0);
    console.log(`${name}, ${visitor}: ${bytes} bytes gzipped in ${asked.length} replies`);
    expect(bytes).toBeLessThan(kilobytes * 1000);
  });
}

test("a guest is seated once while the script loads, and nothing said or pressed is lost", async ({
  player,
  server,
}) => {
  const { link, host } = await openRoom(server);
  const { page, nickname } = await player({ path: null });
  const sockets: string[] = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const [sendScript, sendRest] = [await hold(page, SCRIPT), await hold(page, "**/room-*.js")];
  await page.goto(link, { waitUntil: "commit" });
  await host.tableWhere(({ seats }) => seats[1]?.nickname === nickname);
  host.send({ type: "chat", text: "Before the script" });

  sendScript();
  await expect(seatOf(page, nickname)).toBeVisible();
  await page.getByRole("textbox", { name: "Message" }).fill("Before the rest");
  await page.keyboard.press("Enter");
  await button(page, "I'm ready").click();

  sendRest();
  await host.tableWhere(({ seats }) => seats[1]?.ready === true);
  await expect(page.locator(".line.player")).toHaveText([/Before the script/, /Before the rest$/]);
  expect(sockets).toHaveLength(1);
});

test("a seat that another device takes while the script loads is not taken back", async ({
  player,
  server,
}) => {
  const { code, link, host } = await openRoom(server);
  const { page, client } = await player({ path: null });
  const sendScript = await hold(page, SCRIPT);
  const opened = page.waitForEvent("websocket");
  await page.goto(link, { waitUntil: "commit" });
  const socket = await opened;
  await host.tableWhere(({ seats }) => seats.length === 2);
  await Promise.all([socket.waitForEvent("close"), client.join(code)]);
  sendScript();
  await expect(page.getByRole("heading", { name: "Open in another tab" })).toBeVisible();
});

test("the turn's clock counts from when the table came, and not from when the script did", async ({
  player,
  server,
}) => {
  const { code, link, host } = await openRoom(server, { turn_seconds: 120 });
  const ann = await player({ path: null });
  const { page } = ann;
  await startGame([host, await ann.client.join(code)]);
  const sendScript = await hold(page, SCRIPT);
  await page.clock.install();
  // A game in play needs the whole room, which does not wait for the script either.
  await Promise.all([
    page.waitForRequest("**/room-*.js"),
    page.goto(link, { waitUntil: "commit" }),
  ]);
  await expect
    .poll(() => page.evaluate("globalThis.early?.socket.heard.length ?? 0"))
    .toBeGreaterThan(1);
  await page.clock.fastForward(60_000);
  sendScript();
  await expect(page.getByRole("timer")).toHaveAccessibleName(/^[3-6]\d s left/);
});

test("a cookie that has expired leads to the name box, and then to one seat", async ({
  player,
  server,
}) => {
  const { link, host } = await openRoom(server);
  const { page, client } = await player({ path: null });
  await client.post("/api/me/sign-out");
  await page.goto(link);
  const nickname = `Late${client.nickname.slice(-6)}`;
  await page.locator(NAME_BOX).fill(nickname);
  expect(host.table.seats).toHaveLength(1);
  await page.keyboard.press("Enter");
  await expect(seatOf(page, nickname)).toBeVisible();
  await expect(page.locator(".seat")).toHaveCount(2);
});

test("an account with no nickname is seated only once it has one", async ({ player, server }) => {
  const { link, host } = await openRoom(server);
  const { page, nickname } = await player({ path: null });
  await server.sql("UPDATE players SET nickname = NULL WHERE nickname = ?", nickname);
  // Waiting for its close would fail whenever the page drops it before the refusal has come.
  const [socket] = await Promise.all([page.waitForEvent("websocket"), page.goto(link)]);
  await expect.poll(() => socket.isClosed()).toBe(true);
  await page.getByRole("textbox", { name: "Nickname" }).fill(nickname);
  expect(host.table.seats).toHaveLength(1);
  await button(page, "Start playing").click();
  await expect(seatOf(page, nickname)).toBeVisible();
});

test("the rest of a room moves no face, and its menus, a game and the way out need no more files", async ({
  player,
  server,
}) => {
  const { link, host } = await openRoom(server);
  const { page } = await player({ path: null });
  const sendRest = await hold(page, "**/room-*");
  await page.goto(link, { waitUntil: "commit" });
  await expect(page.locator(".seat")).toHaveCount(2);
  const faces = await page.locator(".felt-faces").boundingBox();
  sendRest();
  await page.waitForLoadState("networkidle");
  expect(await page.locator(".felt-faces").boundingBox(), "the faces stay put").toEqual(faces);

  await page.route(/\/assets\/(?!ListedRooms)/, (route) => route.abort());
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("Sounds");
  await page.keyboard.press("Escape");
  host.send({ type: "start" });
  await expect(page.getByRole("timer")).toBeVisible();
  host.send({ type: "leave" });
  await expect(page.locator(".room[data-phase=over]")).toBeVisible();
  await button(page, "Leave").click();
  await expect(button(page, "Play a bot")).toBeVisible();
});
