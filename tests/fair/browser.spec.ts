import type { Page } from "@playwright/test";
import {
  duel,
  enter,
  expectDealMark,
  goAllIn,
  host,
  openMore,
  playOut,
  standings,
  tableOf,
} from "../browser/table.ts";
import { expectBestPractice } from "../support/access.ts";
import {
  button,
  expect,
  PHONE,
  type Socket,
  seatOf,
  type TableFrame,
  test,
} from "../support/index.ts";

const POKER = { game: "indian-poker" };

/** Stands between the page and the server, as a cheating host would. */
async function tamper(
  page: Page,
  change: (table: TableFrame) => void,
  passes: (sent: { type: string }) => boolean = () => true,
): Promise<void> {
  await page.routeWebSocket(/\/socket/, (browser) => {
    const server = browser.connectToServer();
    browser.onMessage((text) => passes(JSON.parse(String(text))) && server.send(text));
    server.onMessage((text) => {
      const frame = JSON.parse(String(text));
      if (frame.type === "table") change(frame);
      browser.send(JSON.stringify(frame));
    });
  });
}

function showAnotherCard(table: TableFrame): void {
  const rival = table.seats[1];
  if (table.phase === "playing" && rival && "card" in rival) {
    rival.card = rival.card === "AS" ? "2S" : "AS";
  }
}

const leave = (socket: Socket): void => socket.send({ type: "leave" });

test("a game and its rematch are verified, each with a fresh seed", async ({ player }) => {
  const [pobi, crong] = [await player(PHONE), await player({ locale: "ko-KR" })];
  const code = await host(pobi, POKER);
  await enter(crong, code);
  const seeds = [];
  for (const starters of [[pobi], [pobi, crong]]) {
    await expect
      .poll(() => [pobi, crong].every((one) => tableOf(one).next_deal?.your_seed))
      .toBe(true);
    for (const { page } of starters) await page.locator(".dock .primary").click();
    await expect(standings(pobi.page)).toBeHidden();
    await expect(standings(crong.page)).toBeHidden();
    await playOut([pobi.page, crong.page], goAllIn);
    await expectDealMark(pobi.page, "Deal verified");
    await expectDealMark(crong.page, "셔플 검증 완료");
    seeds.push(...(tableOf(pobi).result?.deal.player_seeds ?? []));
  }
  expect(new Set(seeds.filter(Boolean)).size).toBe(4);

  await openMore(pobi.page);
  await button(pobi.page, "Deal verified").click();
  const dialog = pobi.page.getByRole("dialog").last();
  await expect(dialog).toContainText(String(tableOf(pobi).commitment));
  await expect(dialog).toContainText(String(seeds[2]));
  await expectBestPractice(pobi.page, "dialog");
});

test("Blackjack is verified without crypto.subtle, across a reload", async ({ player }) => {
  const pobi = await player({ path: null });
  await pobi.page.addInitScript(() => {
    // As on plain http.
    Reflect.deleteProperty(Crypto.prototype, "subtle");
    Reflect.deleteProperty(Crypto.prototype, "randomUUID");
  });
  await host(pobi, { game: "blackjack", hands: 2 });
  await pobi.page.locator(".dock .primary").click();
  await expect.poll(() => tableOf(pobi).phase).toBe("playing");
  await pobi.page.reload();
  await expect(async () => {
    await pobi.page.evaluate(() => {
      for (const one of document.querySelectorAll<HTMLElement>(".dock button")) {
        if (/^(Continue|Stand|Bet)/.test(one.textContent)) one.click();
      }
    });
    await expect(standings(pobi.page)).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [50] });
  await expectDealMark(pobi.page, "Deal verified");
  expect(await pobi.page.evaluate(() => crypto.subtle)).toBeUndefined();
});

test("a tampered card fails loudly, even if it was shown before a reload", async ({
  player,
  server,
}) => {
  const pobi = await player({ path: null });
  let cheating = true;
  await tamper(pobi.page, (table) => cheating && showAnotherCard(table));
  const { socket } = await duel(pobi, await server.guest(), POKER);
  cheating = false;
  await pobi.page.reload();
  await expect(button(pobi.page, "Fold")).toBeVisible();
  leave(socket);
  const alarm = pobi.page.getByRole("alert").filter({ hasText: "Deal check failed" });
  await expect(alarm).toContainText("A card that you were shown is not the one");
  await expectDealMark(pobi.page, "Deal check failed");
  await button(pobi.page, "Dismiss").click();
  await expect(alarm).toBeHidden();
});

test("a seed that was confirmed and then left out fails", async ({ player, server }) => {
  const pobi = await player({ path: null });
  let swallowed: string | null = null;
  await tamper(
    pobi.page,
    ({ next_deal }) => next_deal && Object.assign(next_deal, { your_seed: swallowed }),
    (sent) => {
      if ("seed" in sent) swallowed = String(sent.seed);
      return sent.type !== "seed";
    },
  );
  leave((await duel(pobi, await server.guest(), POKER)).socket);
  await expect(pobi.page.getByText("confirmed your seed, then shuffled without it")).toBeVisible();
});

test("a deal that was replaced across a reload is not called verified", async ({
  player,
  server,
}) => {
  const pobi = await player({ path: null });
  let decoy: string | null = "ab".repeat(32);
  await tamper(
    pobi.page,
    (table) => decoy && Object.assign(table, { next_deal: { commitment: decoy, your_seed: null } }),
    (sent) => !decoy || sent.type !== "seed",
  );
  const code = await host(pobi, POKER);
  const rival = await (await server.guest()).join(code);
  await expect(seatOf(pobi.page, rival.table.seats[1]?.nickname ?? "")).toBeVisible();
  await pobi.page.goto("about:blank");
  decoy = null;
  await pobi.page.goto(`/r/${code}`);
  await expect.poll(() => tableOf(pobi).next_deal?.your_seed).toBeTruthy();
  await pobi.page.locator(".dock .primary").click();
  await rival.tableWhere((table) => table.phase === "playing");
  leave(rival);
  await openMore(pobi.page);
  await button(pobi.page, "Deal checked without your seed").click();
  await expect(pobi.page.getByRole("dialog").last()).toContainText("moved on from a deal");
});

test("a seed that came too late is owned up to", async ({ player, server }) => {
  const pobi = await player({ path: null });
  await tamper(
    pobi.page,
    () => {},
    (sent) => sent.type !== "seed",
  );
  leave((await duel(pobi, await server.guest(), POKER)).socket);
  await openMore(pobi.page);
  await button(pobi.page, "Deal checked without your seed").click();
  await expect(pobi.page.getByRole("dialog").last()).toContainText("before your seed was counted");
});

test("a game against a bot that starts at once still counts the seed", async ({ player }) => {
  const pobi = await player();
  await pobi.page.getByRole("button", { name: "Play a bot" }).click();
  await playOut([pobi.page], goAllIn);
  await expectDealMark(pobi.page, "Deal verified");
});
