import { expect, test } from "../support/index.ts";

test("the main page asks who you are with, after your kept rooms if you have any", async ({
  player,
}) => {
  const { page, client } = await player();
  const question = [
    "Who are you with?",
    "Friends on a call",
    "Friends at this table",
    "A club",
    "Nobody",
  ];
  await expect(page.getByRole("heading")).toHaveText(question);
  const code = await client.createRoom();
  await client.join(code);
  await client.request("PUT", `/api/rooms/${code}/kept`);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText(["Your rooms", ...question]);
});

test("with Blackjack chosen, the occasions that cannot play it say so", async ({ player }) => {
  const { page } = await player();
  const marked = page.getByRole("region").filter({ hasText: "Indian Poker only." });
  await expect(page.getByRole("region", { name: "A club" })).toBeVisible();
  await expect(marked).toHaveCount(0);
  await page.getByRole("radio", { name: "Blackjack" }).check();
  await expect(marked.getByRole("heading")).toHaveText(["Friends at this table", "A club"]);
});
