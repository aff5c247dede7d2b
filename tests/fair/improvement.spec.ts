import type { Improvement } from "../../web/src/protocol.ts";
import { playGame, stored } from "../accounts/games.ts";
import { AUDIENCES, expectAccessible } from "../support/access.ts";
import { type Client, expect, test } from "../support/index.ts";
import { gameUnderWay } from "../support/play.ts";
import { tell } from "./games.ts";

/** The first player folds every hand, and among ten some are sure to be good. */
async function foldThrough(clients: Client[]): Promise<void> {
  const { sockets } = await gameUnderWay(clients);
  const [own, rival] = sockets;
  while (!own.table.result) {
    const { turn, legal } = own.table;
    if (legal) await tell(sockets, own, { type: "fold", turn });
    else await tell(sockets, rival, { type: "bet", turn, chips: 1 });
  }
  await stored(clients[0] as Client, own.table.result.id);
}

for (const [locale, device] of AUDIENCES) {
  test(`your own profile charts your duels and links to a mistake, in ${locale}`, async ({
    player,
    server,
  }) => {
    const { page, client } = await player({ path: null, locale, ...device });
    const rival = await server.guest();
    for (let games = 0; games < 3; games++) await foldThrough([client, rival]);
    await page.goto(`/players/${(await client.get("/api/me")).json.id}`);

    const panel = page.locator(".improvement[aria-busy=false]");
    await expect(panel.getByRole("heading", { level: 3 })).toContainText(
      locale === "en-US" ? "Folding too soon" : "너무 일찍 다이하기",
    );
    const { duels, latest, mistake } = (await client.get("/api/me/improvement"))
      .json as Improvement;
    await expect(panel.locator(".improvement-figure")).toHaveText(latest?.toFixed(2) ?? "");
    await expect(panel.locator(".duel-bars span")).toHaveCount(3);
    await expect(panel.getByRole("cell")).toHaveText(duels.map(({ chips }) => chips.toFixed(2)));
    await expectAccessible(page);

    await panel.getByRole("link").click();
    const number = Number(mistake?.example.number);
    await expect(page).toHaveURL(new RegExp(`/games/${mistake?.game}\\?n=${number + 1}$`));
    const costs = await client.get(`/api/games/${mistake?.game}/costs?from=${number}`);
    expect(costs.json.decisions[0]).toMatchObject({ chips: mistake?.example.chips });
    await expect(page.getByText(new RegExp(`(Decision|선택) ${number + 1}( of |/)`))).toBeVisible();
  });
}

test("nothing shows without a decision, on another's profile, or while you play people", async ({
  player,
  server,
}) => {
  const { page, client } = await player({ path: null });
  const rival = await server.guest();
  const pageOf = async (who: Client) => `/players/${(await who.get("/api/me")).json.id}`;
  const visit = async (status: number): Promise<void> => {
    const answered = page.waitForResponse(async (reply) => {
      return reply.url().endsWith("/improvement") && !(await reply.json()).more;
    });
    await page.goto(await pageOf(client));
    expect((await answered).status()).toBe(status);
  };
  const shown = page.locator(".improvement, .notice");

  await playGame(client, rival);
  await visit(200);
  await expect(shown).toHaveCount(0);

  await playGame(client, rival, 2);
  await visit(200);
  await expect(page.locator(".improvement")).toContainText("Last duel");
  await expect(page.locator(".duel-bars")).toHaveCount(0);
  await page.goto(await pageOf(rival));
  await expect(page.locator(".past-game")).toHaveCount(2);
  await expect(shown).toHaveCount(0);

  await gameUnderWay([client, rival]);
  await expect.poll(async () => (await client.get("/api/me/improvement")).status).toBe(409);
  await visit(409);
  await expect(shown).toHaveCount(0);
});
