// A room's name and its forfeit are users' text, wherever they are shown.

import { follow, friend, hostFriends, PARTY, socketHost } from "../browser/evening.ts";
import { chat, nameOf, tableOf } from "../browser/table.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, test } from "../support/index.ts";
import { finishGame, seatPlayers, startGame } from "../support/play.ts";

const NAME = `"><img src=x> $& 'ليلة' 금요일`;
const FORFEIT = "🎤".repeat(80);

test("a host types both, and a friend reads them before the game", async ({ player }) => {
  const [ann, bob] = [await player(PHONE), await player({ path: null, locale: "ko-KR" })];
  const { page } = ann;
  const forfeit = page.getByLabel("Forfeit for last place");
  await button(page, "Create a room").click();
  await button(page, "Tell a joke").click();
  await expect(forfeit).toHaveValue("Tell a joke");
  await forfeit.fill(`${FORFEIT}!`);
  await expect(page.getByRole("alert")).toHaveText("Use at most 80 characters.");
  await forfeit.fill(FORFEIT);
  await page.getByText("More options").click();
  await page.getByLabel("Room name").fill(`\u202e${NAME}`);
  await button(page, "Create room").click();
  await expect(chat(page)).toBeVisible();

  await follow(bob, tableOf(ann).room);
  await expect(bob.page.getByRole("heading", { level: 1 })).toContainText(NAME);
  await expect(bob.page).toHaveTitle(`\u2068${NAME}\u2069 · Facecard`);
  await expect(bob.page.getByText(`꼴찌 벌칙 ${FORFEIT}`)).toBeInViewport();
  await expectAccessible(page);

  await button(page, "Change settings").click();
  await forfeit.fill("");
  await button(page, "Save settings").click();
  await expect(bob.page.getByText("꼴찌 벌칙")).toHaveCount(0);
  expect(tableOf(bob).room.settings.name).toBe(NAME);
});

test("a latecomer is told the forfeit, and those who saw the lobby are not told again", async ({
  player,
  server,
}) => {
  const [ann, late] = [await player({ path: null }), await player({ path: null, ...PHONE })];
  const room = await hostFriends(ann, { ...PARTY, forfeit: "<b>Sing</b>" });
  const rival = await friend(server, room);
  await button(ann.page, "Start game").click();
  await rival.tableWhere((table) => table.phase === "playing");
  await follow(late, room);
  await expect(late.page.getByText("<b>Sing</b>")).toBeVisible();
  await expect(ann.page.getByText("<b>Sing</b>")).toHaveCount(0);
  await button(late.page, "Got it").click();
  await expect(late.page.getByText("<b>Sing</b>")).toHaveCount(0);
});

test("an invite's preview and its card have the name, only with the secret", async ({
  player,
  server,
}) => {
  const { code, invite } = (await socketHost(server, { name: NAME })).room;
  const { page } = await player({ nickname: null, path: `/r/${code}?invite=${invite}` });
  await expect(page.getByText(NAME)).toBeVisible();
  const titleAt = async (query: string): Promise<string | null | undefined> =>
    page.evaluate(
      (html) =>
        new DOMParser()
          .parseFromString(html, "text/html")
          .querySelector("[property='og:title']")
          ?.getAttribute("content"),
      await (await fetch(`${server.url}/r/${code}${query}`)).text(),
    );
  const usual = await titleAt("");
  expect(usual).toMatch(/^Play cards/);
  expect(await titleAt("?invite=wrong")).toBe(usual);
  expect(await titleAt(`?invite=${invite}`)).toBe(`${NAME} · ${usual}`);
});

test("the result offers to keep the room by name, and the list says who is inside", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null, ...PHONE });
  const [{ page }, bob] = [ann, await server.guest()];
  const { code, invite, sockets } = await seatPlayers([ann.client, bob], { chips: 10 });
  await startGame(sockets);
  await finishGame(sockets);
  await follow(ann, { code, invite });
  await button(page, "Keep the room").click();
  await page.getByLabel("Room name").fill(NAME);
  await button(page, "Keep this room").click();
  await expect(page.getByText("You keep this room")).toBeVisible();
  await expectAccessible(page);
  expect(tableOf(ann).phase).toBe("over");

  await page.goto("/");
  const entry = page.getByRole("region", { name: "Your rooms" }).getByRole("listitem");
  await expect(entry).toContainText(NAME);
  await expect(entry.getByText("Inside now")).toContainText(bob.nickname);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(entry, "Share the link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${server.url}/r/${code}?invite=${invite}`);
  await expectAccessible(page);
});

test("the operator reads a reported name, and a ban takes it down", async ({
  player,
  startServer,
}) => {
  const ADMIN_TOKEN = "a-token-that-is-long-enough-for-the-site";
  const server = await startServer({ ADMIN_TOKEN });
  const { room, host } = await socketHost(server, { name: NAME, forfeit: "<i>rude</i>" });
  const bob = await player({ server, path: null });
  await follow(bob, room);
  await nameOf(bob.page, host.nickname).click();
  await button(bob.page, /^Report/).click();
  await bob.page.getByLabel("room name or forfeit").check();
  await button(bob.page, /^Send report/).click();
  await expect(bob.page.locator(".report-form .success")).toBeVisible();

  const { page } = await player({ server, nickname: null, path: "/admin" });
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await button(page, "Open").click();
  await page.getByLabel("Reports").check();
  await expect(page.getByRole("article").getByRole("listitem")).toHaveText([
    `${host.nickname} (named the room) ${NAME}`,
    `${host.nickname} (set the forfeit) <i>rude</i>`,
  ]);
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Ban for good").click();
  await expect(bob.page).toHaveTitle(`Room ${room.code} · Facecard`);
  await expect(bob.page.getByText("<i>rude</i>")).toHaveCount(0);
});
