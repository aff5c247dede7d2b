// Plays real games on the built site and photographs them.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { betLeast, enter, skipReveal, standings, yourTurn } from "../../tests/browser/table.ts";
import { filmFace } from "../../tests/call/support/camera.ts";
import { fixDetectorSpeed } from "../../tests/call/support/probe.ts";
import { callArguments, makeRoom, sit } from "../../tests/call/support/seating.ts";
import { openStudio } from "../../tests/call/support/studio.ts";
import { Handset } from "../../tests/forehead/handset.ts";
import { launchOptions } from "../../tests/support/chromium.ts";
import { button } from "../../tests/support/page.ts";
import { PHONE, Player, type PlayerOptions } from "../../tests/support/player.ts";
import { Server } from "../../tests/support/server.ts";

const LAST_ROUND = 3;

interface Sitting {
  file: string;
  you: PlayerOptions;
  /** The first has a camera. */
  rivals: string[];
  remark: string;
}

const sittings: Sitting[] = [
  {
    file: "docs/images/table-desktop.jpg",
    you: { nickname: "Mina", viewport: { width: 1440, height: 800 } },
    rivals: ["Grace"],
    remark: "With that card? Go on, then.",
  },
  {
    file: "docs/images/table-phone.jpg",
    you: { nickname: "하늘", locale: "ko-KR", ...PHONE, deviceScaleFactor: 2 },
    rivals: ["그레이스", "도윤", "서아"],
    remark: "그 카드로 콜을 한다고?",
  },
];

function shoot(page: Page, path: string): Promise<Buffer> {
  return page.screenshot({ path, animations: "disabled" });
}

/** Everyone matches until the last round, which stops at your turn after a raise. */
async function photographTable(browser: Browser, server: Server, sitting: Sitting): Promise<void> {
  const permissions = ["camera", "microphone"];
  const you = await Player.open(browser, server.url, { ...sitting.you, permissions, path: null });
  const { page } = you;
  const settings = { max_players: sitting.rivals.length + 1, turn_seconds: 30 };
  const { code, link } = await makeRoom(you.client, settings);
  await sit(you, link, { detector: true, prepare: fixDetectorSpeed });
  const sockets = [];
  for (const nickname of sitting.rivals) {
    const socket = await (await server.guest(nickname)).join(code);
    socket.ws.on("message", (frame) => {
      const { legal, turn, round, you: seat, seats } = JSON.parse(String(frame));
      const raise = round === LAST_ROUND && seat === sitting.rivals.length && seats[seat].bet === 0;
      if (legal) socket.send({ type: "bet", turn, chips: legal.min + (raise ? 3 : 0) });
    });
    sockets.push(socket);
  }
  const [filmed] = sockets;
  if (!filmed) throw new Error("A sitting needs a rival.");
  const studio = await openStudio(browser);
  await studio.film(filmed, { portrait: "hopper", width: 960, height: 720 });
  await button(page, /^(Turn on camera and mic|카메라와 마이크 켜기)$/).click();
  await studio.seenBy(page);
  await page.locator(".toasts .notice").waitFor({ state: "detached" });

  await page.locator(".dock .dock-row > .primary").click();
  for (let turn = -1; ; ) {
    const table = await filmed.tableWhere((now) => now.to_act === 0 && now.turn !== turn);
    turn = table.turn;
    await skipReveal(page);
    if (table.round === LAST_ROUND && table.seats.at(-1)?.bet) break;
    await betLeast(page);
  }
  await yourTurn(page).waitFor();
  await page.locator(".seat:not(.you) [data-card=following]").waitFor();
  filmed.send({ type: "chat", text: sitting.remark });
  await page.locator(".seat-speech").waitFor();
  await page.mouse.move(0, 0);
  await shoot(page, sitting.file);
  await studio.close();
  await you.context.close();
}

/** A Party of six, which Hopper wins by raising until the others give way. */
async function photographPodium(browser: Browser, server: Server): Promise<void> {
  const you = await Player.open(browser, server.url, {
    ...PHONE,
    nickname: "Joon",
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    permissions: ["camera", "microphone"],
    path: null,
  });
  const { page } = you;
  const party = { game: "indian-poker-party", max_players: 6, rounds: 5 };
  const { code, link } = await makeRoom(you.client, { ...party, forfeit: "Sing a chorus" });
  await sit(you, link, { detector: true, prepare: fixDetectorSpeed });
  const studio = await openStudio(browser);
  for (const [n, nickname] of ["Hopper", "Tom", "Priya", "Hana", "Leo"].entries()) {
    const socket = await (await server.guest(nickname)).join(code);
    socket.ws.on("message", (frame) => {
      const { legal, turn, round, seats } = JSON.parse(String(frame));
      if (!legal) return;
      const chips = Math.min(legal.min + 1, legal.max);
      const folds = n > 0 && (round > 1 || seats[n + 1].bet > 0);
      socket.send(folds ? { type: "fold", turn } : { type: "bet", turn, chips });
    });
    if (n === 0) await studio.film(socket, { portrait: "hopper", width: 960, height: 720 });
  }
  await button(page, "Turn on camera and mic").click();
  await studio.seenBy(page);
  await button(page, "Start game").click();
  while (!(await standings(page).count())) {
    await skipReveal(page);
    await button(page, "Fold").evaluateAll(([fold]) => (fold as HTMLElement | undefined)?.click());
  }
  await studio.seenBy(page);
  await page.locator(".toasts .notice").waitFor({ state: "detached" });
  await shoot(page, "docs/images/podium.jpg");
  await studio.close();
  await you.context.close();
}

/** Three phones of a Party round one table, as the fourth player sees them. */
async function photographForeheads(browser: Browser, server: Server): Promise<void> {
  const phones: Handset[] = [];
  for (const nickname of ["Mina", "Joon", "Priya"]) {
    const options = { ...PHONE, nickname, deviceScaleFactor: 2, path: null };
    phones.push(await Handset.of(await Player.open(browser, server.url, options)));
  }
  const [mina, joon] = phones as [Handset, Handset];
  const code = await mina.player.client.createRoom({ game: "indian-poker-party", in_person: true });
  for (const { player } of phones) await enter(player, code);
  await mina.page.locator(".qr-frame svg").waitFor();
  await (await server.guest("Tom")).join(code);
  await button(mina.page, "Start game").tap();
  await Promise.all(phones.map((phone) => phone.raise()));
  await mina.tap();
  await mina.swipe("up");
  await joon.expectToSay("Your turn. 2 to pay.");
  for (const dialled of ["3", "4", "5"]) await joon.tap().then(() => joon.expectToSay(dialled));

  const page = await browser.newPage({ viewport: { width: 1200, height: 560 } });
  const figures = phones.map(async ({ page }, n) => {
    const shot = (await page.screenshot({ animations: "disabled" })).toString("base64");
    const frame = "border: 7px solid #05070b; border-radius: 24px; box-shadow: 0 0 0 2px #72829f";
    return `<img src="data:image/png;base64,${shot}" style="height: 460px; rotate: ${6 * n - 6}deg; ${frame}">`;
  });
  const row =
    "display: flex; gap: 90px; align-items: center; justify-content: center; height: 100vh";
  const wall = "margin: 0; background: radial-gradient(#13795c, #0e1420 80%)";
  await page.setContent(`<body style="${row}; ${wall}">${(await Promise.all(figures)).join("")}`);
  await shoot(page, "docs/images/foreheads.jpg");
  for (const { player } of phones) await player.context.close();
}

async function drawSiteArt(browser: Browser, server: Server): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.goto(server.url);
  await page.locator(".hero").waitFor();
  await page.addStyleTag({
    content:
      ".panel, .page-footer, .page-header .button { display: none } .page-header { zoom: 1.6 }",
  });
  await shoot(page, "web/public/preview.jpg");

  // A launcher may crop an icon to a circle, so the drawing keeps to the middle.
  const icon = readFileSync("web/public/icon.svg", "utf8");
  await page.setContent(`<body style="margin: 0; padding: 10%; background: #0f6b52">${icon}`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await shoot(page, `web/public/icon-${size}.png`);
  }
}

const folder = mkdtempSync(join(tmpdir(), "facecard-film-"));
const film = await filmFace(folder, { width: 640, still: true });
const browser = await chromium.launch(launchOptions(callArguments(film)));
const server = await Server.start();
try {
  await drawSiteArt(browser, server);
  for (const sitting of sittings) await photographTable(browser, server, sitting);
  await photographPodium(browser, server);
  await photographForeheads(browser, server);
} finally {
  await Promise.all([browser.close(), server.dispose()]);
  rmSync(folder, { recursive: true });
}
