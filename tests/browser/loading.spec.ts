import { gzipSync } from "node:zlib";
import { button, expect, test } from "../support/index.ts";

for (const [visitor, nickname] of [
  ["a new visitor", null],
  ["a signed-in player", undefined],
] as const) {
  test(`the first load of ${visitor} is under 60 KB gzipped`, async ({ player }) => {
    const { page } = await player({ nickname, path: null });
    const sizes: Promise<number>[] = [];
    page.on("response", (response) => {
      sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    await page.goto("/", { waitUntil: "networkidle" });
    await expect(button(page, /Play as guest|Play a bot/)).toBeVisible();
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    console.log(`First load of ${visitor}: ${bytes} bytes gzipped in ${sizes.length} replies`);
    expect(bytes).toBeLessThan(60_000);
  });
}

test("a page whose chunk is gone after an upgrade reloads itself, once", async ({ player }) => {
  const ann = await player();
  const { page } = ann;
  ann.allow(/module script|MIME type/);
  let [loads, goneForGood] = [0, false];
  page.on("request", (request) => {
    if (request.isNavigationRequest()) loads++;
  });
  // The server answers a file that it no longer has with a page.
  await page.route(/RulesPage.*\.js/, (route) =>
    loads === 0 || goneForGood
      ? route.fulfill({ contentType: "text/html", body: "<p>" })
      : route.continue(),
  );

  await page.getByRole("link", { name: "Rules" }).click();
  await expect(page.getByRole("heading", { name: "A round" })).toBeVisible();
  expect(loads).toBe(1);

  goneForGood = true;
  // As if that reload were a moment ago, however slow this machine is.
  await page.evaluate(() => localStorage.setItem("facecard.v1.reloaded", String(Date.now())));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("did not load");
  expect(loads).toBe(2);
});
