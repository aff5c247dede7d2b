import { expect, test } from "../support/index.ts";

test("a navigation gets the page, except under /api", async ({ player }) => {
  const { page } = await player({ nickname: null, path: null });
  expect((await page.goto("/r/0427"))?.headers()["content-type"]).toContain("text/html");
  expect((await page.goto("/api/health"))?.headers()["content-type"]).toContain("json");
});
