// axe on each page outside a room, with something to show on it. access.spec.ts has the room.

import { playGame } from "../accounts/games.ts";
import { ADMIN_TOKEN, forfeit, idOf } from "../social/fixtures.ts";
import { quarrel } from "../social/quarrel.ts";
import { AUDIENCES, expectAccessible } from "../support/access.ts";
import { expect, test } from "../support/index.ts";

for (const [locale, device] of AUDIENCES) {
  test(`axe finds nothing outside a room in ${locale}`, async ({ player, startServer }) => {
    test.slow();
    const server = await startServer({ ADMIN_TOKEN });
    const { page, client } = await player({ server, locale, path: null, ...device });
    const { reporter, accused, player: rival, sockets, report } = await quarrel(server);
    await report({ note: "Rude" });
    await forfeit(sockets, sockets[1]);
    await expect.poll(() => server.sql("SELECT 1 FROM ratings")).toHaveLength(2);
    await server.sql("UPDATE ratings SET games = 5");
    const game = await playGame(client, accused, 4);
    await client.request("PUT", `/api/blocks/${rival}`);
    await reporter.join(await reporter.createRoom({ listed: true }));

    const pages = {
      "/": page.getByRole("listitem").filter({ hasText: reporter.nickname }),
      "/account": page.locator("[autocomplete=nickname]"),
      "/sign-in-failed?reason=denied": page.getByRole("alert"),
      [`/players/${await idOf(client)}`]: page.locator(".past-game"),
      [`/players/${rival}`]: page.locator(".profile-card").getByText("1338"),
      [`/games/${game}`]: page.getByRole("group", { name: accused.nickname }),
      "/match/indian-poker": page.getByRole("timer"),
      "/leaderboard": page.getByRole("row", { name: reporter.nickname }),
      "/blocked": page.getByText(accused.nickname),
      "/privacy": page.getByRole("term"),
      "/no-such-page": page.getByRole("heading"),
      "/admin": page.locator("[type=password]"),
    };
    for (const [path, content] of Object.entries(pages)) {
      await page.goto(path);
      await content.first().waitFor();
      await expectAccessible(page);
      await expect(page.locator("a[href='/privacy']"), path).toBeVisible();
    }
    await pages["/admin"].fill(ADMIN_TOKEN);
    await pages["/admin"].press("Enter");
    await page.getByRole("figure").first().waitFor();
    await expectAccessible(page, "status");
    await page.getByRole("radio").nth(1).check();
    await page.getByRole("article").waitFor();
    await expectAccessible(page, "reports");
  });
}
