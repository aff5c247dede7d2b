import { ADMIN_TOKEN, expect, idOf, quickGame, signedIn, test } from "../social/fixtures.ts";
import { expectAccessible } from "../support/access.ts";
import { button, seatOf } from "../support/index.ts";
import { finishGame, gameUnderWay } from "../support/play.ts";
import { operationsIn, schemasOf } from "./schemas.ts";
import { programOf } from "./support.ts";

test("a token opens just the routes that the description says it does", async ({ startServer }) => {
  const server = await startServer({ ADMIN_TOKEN });
  const owner = await server.guest();
  const { program } = await programOf(server, owner);
  const { openapi } = await schemasOf(server);
  for (const route of operationsIn(openapi)) {
    const [method = "", path = ""] = route.split(" ");
    const schemes = openapi.paths[path][method.toLowerCase()].security.flatMap(Object.keys);
    const reply = await program.request(method, path.replace(/\{\w+\}/, "0"));
    const isShutOut = [401, 403].includes(reply.status);
    if (schemes.length > 0) expect(isShutOut, route).toBe(!schemes.includes("program"));
  }
  expect((await program.get("/api/auth/local")).json.error.code).toBe("not_for_programs");
  expect((await program.get("/api/me")).json).toEqual((await owner.get("/api/me")).json);
  expect(program.cookies.size).toBe(0);
});

test("another kind of bearer leaves the cookie in charge, and a wrong token does not", async ({
  server,
}) => {
  const owner = await server.guest();
  const status = async (token: string) =>
    (await owner.get("/api/me", { Authorization: `Bearer ${token}` })).status;
  expect([await status("of-a-proxy"), await status("fcp_wrong")]).toEqual([200, 401]);
});

test("a program plays under its label until its token is revoked", async ({ server }) => {
  const owner = await server.guest();
  const { id, token, program } = await programOf(server, owner);
  const { sockets, code } = await gameUnderWay([program, await server.guest()]);
  await server.hibernate(code);
  await finishGame(sockets);
  expect(sockets[1].table.seats.map((seat) => seat.program)).toEqual([true, undefined]);
  expect(sockets[1].table.seats[0]?.player).toBe(await idOf(owner));

  await owner.request("DELETE", `/api/me/tokens/${id}`);
  expect((await sockets[0].closed()).reason).toBe("signed_out");
  await expect(program.join(code)).rejects.toThrow(/not_signed_in/);
  expect(server.log).not.toContain(token);
});

test("a program's quick match is unrated, and it cannot enter its owner's", async ({ server }) => {
  const [owner, person] = [await signedIn(server), await signedIn(server)];
  const { program } = await programOf(server, owner);
  expect((await quickGame(program, person)).rated).toBe(false);
  const { code, rated } = await quickGame(owner, person);
  expect(rated).toBe(true);
  await expect(program.join(code)).rejects.toThrow(/not_for_programs/);
});

test("the account page shows a token once, and others see a program", async ({
  player,
  server,
}) => {
  const { page, nickname } = await player({ path: "/account" });
  await page.getByText("Tokens for programs").click();
  await page.getByLabel("Token name").fill("<b>Mine</b>");
  await button(page, "Make a token").click();
  const token = await page.getByLabel("Your new token").inputValue();
  await expectAccessible(page);
  const program = server.client({ Authorization: `Bearer ${token}` });
  const code = await program.createRoom();
  const socket = await program.join(code);
  const rival = await player({ path: `/r/${code}` });
  await expect(seatOf(rival.page, nickname).getByText("Program")).toBeVisible();

  await page.reload();
  await page.getByText("Tokens for programs").click();
  await button(page, "Revoke: <b>Mine</b>").click();
  await expect(page.getByLabel("Your new token")).toHaveCount(0);
  await button(page.getByRole("dialog"), "Revoke").click();
  await socket.closed();
  await expect(page.getByText("<b>Mine</b>")).toHaveCount(0);
});
