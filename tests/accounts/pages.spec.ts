import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/access.ts";
import { button, freshNickname, PHONE, shareSession } from "../support/index.ts";
import { expect, me, test } from "./fixtures.ts";
import { playGame, stored } from "./games.ts";
import { coloursOf, sidewaysPhoto } from "./photo.ts";

const heading = (page: Page, name: string) => page.getByRole("heading", { name });

async function throughIssuer(page: Page, login: string | null): Promise<void> {
  await page.getByRole("link", { name: "Continue with Local issuer" }).click();
  if (login) await page.getByLabel("Login").fill(login);
  await button(page, login ? /^Allow/ : /^Deny/).click();
}

const phone = { ...PHONE, reducedMotion: "reduce" } as const;

test("an invite leads through the issuer and onboarding to the room", async ({
  localSite: server,
  player,
}) => {
  test.slow();
  const host = await server.guest();
  const table = await host.join(await host.createRoom());
  const { code, invite } = table.table.room;
  const path = `/r/${code}?invite=${invite}`;
  const { page } = await player({ server, nickname: null, path, ...phone });

  await throughIssuer(page, null);
  await expect(page.getByRole("alert")).toContainText("Permission was not given");
  await expectAccessible(page);
  await throughIssuer(page, host.nickname);

  await expect(heading(page, "Welcome to Facecard")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("That nickname is taken");
  await page.getByLabel("Nickname").fill("포비");
  await expect(page.getByRole("status").filter({ hasText: "포비 is free." })).toBeAttached();

  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({
    name: "a.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from("<svg/>"),
  });
  await expect(page.getByRole("alert")).toContainText("That picture cannot be used");
  await chooser.setInputFiles({
    name: "a.jpg",
    mimeType: "image/jpeg",
    buffer: await sidewaysPhoto(page),
  });
  await expect(heading(page, "Crop your photo")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Use this photo").click();
  await expect(button(page, "Use the default")).toBeVisible();
  await expectAccessible(page);
  expect(table.table.seats).toHaveLength(1);

  await button(page, "Start playing").click();
  const seat = (await table.tableWhere((t) => t.seats.length === 2, 60_000)).seats[1];
  expect(seat?.nickname).toBe("포비");
  await expect(page).toHaveURL(server.url + path);
  const picture = await host.get(seat?.avatar ?? "");
  expect(picture.bytes.includes("Exif")).toBe(false);
  expect(await coloursOf(page, seat?.avatar ?? "")).toEqual({
    side: 320,
    top: "red",
    bottom: "blue",
  });

  await page.goto("/account");
  await button(page, "Sign out everywhere").click();
  await throughIssuer(page, host.nickname);
  await expect(heading(page, "Who are you with?")).toBeVisible();
  await expect(page.getByRole("link", { name: "포비" })).toBeVisible();
});

test("a guest looks back on a game, signs in, renames and deletes the account", async ({
  localSite: server,
  player,
}) => {
  test.slow();
  const { page, client } = await player({ server, path: "/account", ...phone });
  const rival = await server.guest();
  const game = await playGame(client, rival, 9);
  await expect(page.getByRole("link", { name: "Continue with" })).toBeVisible();
  await expectAccessible(page);
  await throughIssuer(page, freshNickname());
  await expect(page.getByText("You sign in with Local issuer.")).toBeVisible();

  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("definition").nth(2)).toHaveText("100%");
  await expect(page.getByRole("table").getByRole("row").nth(1)).toHaveText("Start3030");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Indian Poker Won" }).click();
  const caption = page.getByRole("region", { name: "Replay" }).getByRole("status").last();
  await page.getByRole("slider").press("Home");
  await expect(caption).toContainText("Round 1");
  await button(page, "Next step").click();
  await page.keyboard.press("Enter");
  await expect(caption).toContainText(
    new RegExp(`\\(${client.nickname}: \\w+, ${rival.nickname}: \\w+\\)`),
  );
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the record" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(
    (await rival.get(`/api/games/${game}`)).text,
  );

  await page.getByRole("banner").getByRole("link", { name: client.nickname }).click();
  await page.getByLabel("Nickname").fill("<b>크롱</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("banner")).toContainText("<b>크롱</b>");
  await button(page, "Delete my account").click();
  await button(page, "Delete for good").click();
  await expect(button(page, "Play as guest")).toBeVisible();
  const { games } = (await rival.get(`/api/players/${(await me(rival)).id}/games`)).json;
  expect(games[0].seats[0]).toMatchObject({ player: null, bot: false });
});

test("a provider's picture can be taken at onboarding, in Korean", async ({ site, player }) => {
  const { page, context } = await player({
    server: site.server,
    nickname: null,
    path: null,
    locale: "ko",
  });
  const client = site.server.client();
  await site.signIn(client, "kakao");
  await shareSession(context, client);
  await page.goto("/account");
  await button(page, "카카오 사진 쓰기").click();
  await expect(button(page, "기본 그림 쓰기")).toBeVisible();
  expect((await me(client)).avatar).toMatch(/^\/api\/pictures\//);
});

test("a Blackjack game is stepped through too, and a banned player is told", async ({
  site: { server },
  player,
}) => {
  const { page, client } = await player({ server, path: null, ...phone });
  const socket = await client.join(await client.createRoom({ game: "blackjack", hands: 2 }));
  socket.send({ type: "start" });
  let table = await socket.tableWhere((t) => t.phase === "playing");
  while (table.game === "blackjack" && table.phase === "playing") {
    const { turn, legal } = table;
    socket.send(legal?.min ? { type: "bet", turn, chips: legal.min } : { type: "stand", turn });
    table = await socket.tableWhere((t) => t.turn > turn || t.phase === "over");
  }
  await page.goto(`/games/${await stored(client, table.result?.id ?? "")}`);
  await page.getByRole("slider").press("End");
  await expect(button(page, "Next step")).toBeDisabled();
  await expect(
    page.getByRole("table", { name: "Chips by round" }).getByRole("row").last(),
  ).toHaveText(`2${table.seats[0]?.chips}`);
  await expectAccessible(page);

  await server.sql(
    "UPDATE players SET banned_until = unixepoch() + 600 WHERE id = ?",
    (await me(client)).id,
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("banned");
  await button(page, "Sign out").click();
  await expect(button(page, "Play as guest")).toBeVisible();
});
