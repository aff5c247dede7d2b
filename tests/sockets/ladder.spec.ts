import { expect, type Socket, test } from "../support/index.ts";

const face = (socket: Socket) => socket.table.challenge?.expression;

test("a duel's face outlasts a second tab and hibernation, and is for its player alone", async ({
  server,
}) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const { code, invite } = (await ann.post("/api/ladder", { ten_penalty: true, holdem: true }))
    .json;
  const first = await ann.join(code);
  const table = await first.tableWhere(({ phase }) => phase === "playing");
  expect(table.room.settings.house_rules).toMatchObject({ ten_penalty: true, holdem: true });
  expect(table.seats).toMatchObject([{ card: null }, { nickname: "Poppy Bot", bot: "easy" }]);
  expect(["calm", "grin"]).toContain(face(first));

  await server.hibernate(code);
  expect(face(await ann.join(code))).toBe(face(first));
  for (const query of [`?invite=${invite}`, "?watch=1"]) {
    await expect(bob.join(code, { query })).rejects.toThrow(/refused with 403.*private_duel/);
  }
});

test("the ladder opens one character at first, and names what is wrong with a request", async ({
  server,
}) => {
  const ann = await server.guest();
  const rungs = (await ann.get("/api/ladder")).json;
  expect(rungs).toHaveLength(6);
  expect(rungs.filter((rung: { open: boolean }) => rung.open)).toEqual([
    { character: "poppy", open: true, beaten: false, stars: [], tell: null },
  ]);
  const locked = await ann.post("/api/ladder", { character: "zero" });
  expect([locked.status, locked.text]).toEqual([
    403,
    expect.stringContaining("Beat Poppy Bot first."),
  ]);
  const unknown = await ann.post("/api/ladder", { character: "pobi" });
  expect([unknown.status, unknown.text]).toEqual([400, expect.stringContaining("pobi")]);
  await ann.post("/api/me/sign-out-everywhere");
  expect((await ann.post("/api/ladder")).status).toBe(401);
});
