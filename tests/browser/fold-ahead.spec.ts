import { button, expect, PHONE, type Player, type Server, test } from "../support/index.ts";
import { friend, hostFriends, PARTY } from "./evening.ts";
import { betButton, chat, stopTime, tableOf } from "./table.ts";

/** Longer than any pause before the fold. */
const PAUSE_MS = 4000;

/** The page has bet 1, and chosen to fold ahead of its rival's answer. */
async function foldingAhead(ann: Player, server: Server) {
  const sent: string[] = [];
  ann.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) =>
      sent.push(/"type":"(\w+)"/.exec(String(payload))?.[1] ?? ""),
    ),
  );
  const rival = await friend(server, await hostFriends(ann, PARTY));
  await button(ann.page, "Start game").tap();
  await betButton(ann.page).tap();
  const { turn } = await rival.tableWhere((table) => table.legal);
  await stopTime(ann.page);
  sent.length = 0;
  await button(ann.page, "Fold ahead").tap();
  return { rival, turn, told: (): string[] => sent.filter((type) => type !== "ping") };
}

test("a fold chosen ahead tells the room nothing, and is played once after a pause", async ({
  player,
  server,
}) => {
  const ann = await player({ ...PHONE, path: null });
  const { page } = ann;
  const { rival, turn, told } = await foldingAhead(ann, server);
  const place = await button(page, "Undo fold").boundingBox();
  rival.send({ type: "bet", turn, chips: 3 });
  await expect(page.getByText("Folding in a moment…")).toBeVisible();
  expect(await button(page, "Undo fold").boundingBox()).toEqual(place);
  await page.clock.runFor(800);
  await expect(button(page, "Undo fold")).toBeVisible();
  expect(told()).toEqual([]);

  await page.clock.runFor(PAUSE_MS - 800);
  await expect(chat(page)).toContainText(`${ann.nickname} folds.`);
  await page.clock.runFor(PAUSE_MS);
  await expect(button(page, "Fold ahead")).toBeVisible();
  expect(told()).toEqual(["fold"]);
});

test("it can be undone during the pause, and Fold then stands where its button stood", async ({
  player,
  server,
}) => {
  const ann = await player({ ...PHONE, path: null });
  const { page } = ann;
  const { rival, turn, told } = await foldingAhead(ann, server);
  rival.send({ type: "bet", turn, chips: 3 });
  await expect(page.getByText("Folding in a moment…")).toBeVisible();
  const undo = await button(page, "Undo fold").boundingBox();
  await button(page, "Undo fold").tap();
  const match = await button(page, "Match 2").boundingBox();
  expect(match?.x).toBeGreaterThan((undo?.x ?? 0) + (undo?.width ?? 0));
  await page.clock.runFor(PAUSE_MS);
  await button(page, "Match 2").tap();
  await expect.poll(told).toEqual(["bet"]);
});

test("it does not carry into the next round, even on a hidden page that shows no reveal", async ({
  player,
  server,
}) => {
  const ann = await player({ ...PHONE, path: null });
  const { page } = ann;
  const { rival, turn } = await foldingAhead(ann, server);
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  rival.send({ type: "fold", turn });
  await expect.poll(() => tableOf(ann).round).toBe(2);
  await expect(betButton(page)).toBeVisible();
});
