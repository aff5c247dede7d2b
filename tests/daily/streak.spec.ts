import type { Page } from "@playwright/test";
import { expect, test } from "../accounts/fixtures.ts";
import { button, type Client, freshNickname } from "../support/index.ts";
import { seenBy, watchedBundle } from "../support/watched.ts";
import { choices, finish, line, openAt, SEOUL, verdict } from "./support.ts";

const [DAY_1, DAY_2] = ["2027-01-01T12:00+09:00", "2027-01-02T12:00+09:00"];

const daysOf = async (client: Client): Promise<string[]> =>
  Object.keys((await client.post("/api/me/daily", { days: {} })).json.days);

async function becomeGuest(page: Page): Promise<void> {
  await page.waitForURL("/");
  await page.getByLabel("Nickname").fill(freshNickname());
  await page.getByLabel("Nickname").press("Enter");
  await expect(page.locator(".identity")).toBeVisible();
}

test("a visitor's day passes to a guest and on to an older account, but not to the next person", async ({
  localSite: server,
  player,
}) => {
  test.slow();
  const login = freshNickname();
  const signIn = async (page: Page): Promise<void> => {
    await page.getByRole("link", { name: /Local issuer/ }).click();
    await page.getByLabel("Login").fill(login);
    await button(page, /^Allow/).click();
  };
  const laptop = await player({ ...SEOUL, server, nickname: null });
  await finish(await openAt(laptop, DAY_2), 2);
  await laptop.page.goto("/");
  const sent = laptop.page.waitForResponse("**/api/me/daily");
  await signIn(laptop.page);
  await sent;
  await button(laptop.page, "Start playing").click();
  await expect(laptop.page.locator(".identity")).toBeVisible();

  const phone = await player({ ...SEOUL, server, nickname: null });
  const page = await openAt(phone, DAY_1, "/");
  await page.getByRole("link", { name: "The daily five" }).click();
  await finish(page, 1);
  await page.getByRole("link", { name: "Play a real game" }).click();
  await becomeGuest(page);
  await page.locator(".identity").click();
  await signIn(page);
  await expect(page.locator(".identity")).toContainText(login);
  for (const device of [phone, laptop]) {
    await expect(line(await openAt(device, DAY_2))).toContainText("#2 5/5 ✅✅✅✅✅ 🔥2");
  }

  await page.locator(".identity").click();
  await button(page, /^Sign out$/).click();
  await becomeGuest(page);
  await page.getByRole("link", { name: /^The daily five$/ }).click();
  await finish(page, 2);
  await expect(page.getByText("1-day streak")).toBeVisible();
});

test("a signed-in browser that first opens the daily five hands its days in from the main page", async ({
  player,
}) => {
  const ann = await player(SEOUL);
  await ann.client.post("/api/me/daily", { days: { 2: { right: 0b11110 } } });
  await finish(await openAt(ann, DAY_1), 1);
  const page = await openAt(ann, DAY_2);
  await finish(page, 2);
  expect(await daysOf(ann.client)).toEqual(["2"]);
  await page.getByRole("link", { name: "Play a real game" }).click();
  await expect.poll(() => daysOf(ann.client)).toEqual(["1", "2"]);

  // The other device's result came first, so no answer given here may contradict it.
  await page.getByRole("link", { name: "The daily five" }).click();
  await expect(line(page)).toContainText("#2 4/5 ❌✅✅✅✅ 🔥2");
  await button(page, "Decision 1: wrong").click();
  await expect(verdict(page)).toHaveText(/^\s*The best move is/);
});

test("the table waits for no session, and a day played offline reaches the account as one row", async ({
  player,
  startServer,
}, { outputDir }) => {
  const server = await startServer({}, await watchedBundle(outputDir));
  const ann = await player({ ...SEOUL, server });
  ann.allow(/ERR_INTERNET_DISCONNECTED/);
  const page = await openAt(ann, DAY_1, "/");
  await expect(page.getByRole("link", { name: "The daily five" })).toBeVisible();

  const { promise: shown, resolve } = Promise.withResolvers<void>();
  await page.route("**/api/me", (route) => shown.then(() => route.continue()));
  await page.goto("/daily");
  await expect(choices(page).first()).toBeVisible();
  const read = page.waitForResponse("**/api/me/daily");
  resolve();
  await read;

  await seenBy(server);
  await ann.context.setOffline(true);
  await finish(page, 1);
  await expect(page.getByText("1-day streak")).toBeVisible();
  expect(await daysOf(ann.client)).toEqual([]);
  await ann.context.setOffline(false);
  await expect.poll(() => daysOf(ann.client)).toEqual(["1"]);
  await ann.client.post("/api/me/daily", { days: { 1: { right: 0 } } });
  expect((await seenBy(server)).rowsWritten).toBe(1);

  await finish(await openAt(ann, DAY_2), 2);
  await expect.poll(() => daysOf(ann.client)).toEqual(["1", "2"]);
  expect((await seenBy(server)).rowsWritten).toBe(1);
});
