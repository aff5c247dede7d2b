import { expect, test } from "../support/index.ts";
import { finishGame, gameUnderWay, newGuests } from "../support/play.ts";
import { setFaults, watchedBundle } from "../support/watched.ts";

test("a navigation gets the page, except under /api", async ({ player }) => {
  const { page } = await player({ nickname: null, path: null });
  expect((await page.goto("/r/0427"))?.headers()["content-type"]).toContain("text/html");
  expect((await page.goto("/api/health"))?.headers()["content-type"]).toContain("json");
});

test("a game plays on after a panic in the instance that holds it", async ({
  startServer,
}, info) => {
  const server = await startServer({}, await watchedBundle(info.outputPath()));
  const { sockets } = await gameUnderWay(await newGuests(server));
  const unlucky = await server.guest();
  const code = await unlucky.createRoom();
  await setFaults(server, { match: "a panic" });
  unlucky.join(code).catch(() => {});
  await expect.poll(() => server.log).toContain("Rust panic");
  await setFaults(server);

  await finishGame(sockets);
  expect((await unlucky.join(code)).table.you).toBe(0);
  server.log = "";
});

test("an international domain name is taken as typed", async ({ startServer }) => {
  const server = await startServer({ PUBLIC_URL: "https://카드.example" });
  const { origin } = new URL("https://카드.example");
  const reply = await server.client({ Origin: origin }).post("/api/guest", { nickname: "포비" });
  expect([reply.status, reply.headers.get("Facecard-Origin")]).toEqual([200, origin]);
});
