import { chat, goAllIn, host, playOut } from "../browser/table.ts";
import { expectAccessible } from "../support/access.ts";
import { button, PHONE } from "../support/index.ts";
import { expect, idOf, matched, say, seek, signedIn, test } from "./fixtures.ts";

test("the host can report and remove a spectator who never spoke", async ({ player, server }) => {
  const ann = await player({ ...PHONE, path: null });
  const { page } = ann;
  const [code, lurker] = [await host(ann, { spectators: true }), await server.guest()];
  const socket = await lurker.join(code, { query: "?watch=1" });
  await button(page, "Menu").click();
  await button(page, lurker.nickname).click();
  await expect(button(page, "Report…")).toBeVisible();
  await button(page, "Remove from the room").click();
  await button(page, "Remove and bar").click();
  expect((await socket.closed()).reason).toBe("removed");
});

test("a player can be reported from their profile", async ({ player, server }) => {
  const id = await idOf(await server.guest());
  const { page } = await player({ ...PHONE, path: `/players/${id}` });
  await button(page, "Report…").click();
  await page.getByRole("radio").first().check();
  await expectAccessible(page);
  await button(page, "Send report").click();
  await expect(page.getByText("The site’s operator has your report.")).toBeVisible();
  expect(await server.sql("SELECT 1 FROM reports WHERE accused_id = ?", id)).toHaveLength(1);
});

test("a deleted player's name and words leave an open page, in its own language", async ({
  player,
  server,
}) => {
  const ann = await player({ path: null, locale: "ko-KR" });
  const [code, leaver] = [await host(ann), await server.guest()];
  await say(await leaver.join(code), "my address is");
  await expect(chat(ann.page)).toContainText("my address is");
  await leaver.request("DELETE", "/api/me");
  await expect(chat(ann.page)).toContainText("(삭제된 계정)");
  await expect(ann.page.locator("body")).not.toContainText(
    new RegExp(`${leaver.nickname}|my address`),
  );
});

test("a rated game says so at the table, on leaving and on the rematch", async ({
  player,
  server,
}) => {
  const ann = await player({ ...PHONE, path: null });
  const { page } = ann;
  await signedIn(server, ann.client);
  const rival = await signedIn(server);
  const search = await seek(rival);
  await page.goto("/match/indian-poker");
  const socket = await rival.join((await matched(search)).code);
  await expect(page.locator(".top-bar").getByText("Rated")).toBeVisible();
  await button(page, "Leave").click();
  await expect(page.getByRole("dialog")).toContainText("leaving lowers your rating");
  await button(page, "Keep playing").click();

  const answer = () => {
    const { turn, legal } = socket.table;
    if (legal) socket.send({ type: "bet", turn, chips: legal.max });
  };
  socket.ws.on("message", (frame) => String(frame).includes('"type":"table"') && answer());
  answer();
  await playOut([page], goAllIn);
  await expect(button(page, "Rematch (not rated)")).toBeVisible();
});

test("a page loaded from another of the site's addresses moves to its own", async ({
  player,
  startServer,
}) => {
  const server = await startServer();
  const home = `http://localhost:${server.port}`;
  await server.restart({ PUBLIC_URL: home });
  const { page } = await player({ server, nickname: null, path: "/rules?game=blackjack" });
  await page.waitForURL(`${home}/rules?game=blackjack`);
});
