// That friends never meet the limit is shown natively, in crates/room/tests/room/rows.rs.

import { seek } from "../social/fixtures.ts";
import { expect, type Socket, test } from "../support/index.ts";
import { finishGame, gameUnderWay, newGuests, startGame } from "../support/play.ts";

/** Each turn of the lock is a real change. */
async function lockUntilRefused(socket: Socket): Promise<void> {
  for (let id = 0; socket.all("error").length === 0; id++) {
    socket.send({ type: "lock", locked: id % 2 === 0, id });
    await socket.until(() => socket.all("done").length > id || socket.all("error")[0]);
  }
}

test("an address that spends its rows ends its game and starts no other, and others play on", async ({
  startServer,
}) => {
  const server = await startServer({ ROWS_PER_CLIENT_DAY: "20000" });
  const [spender, rival] = [await server.guestAt("192.0.2.1"), await server.guestAt("192.0.2.1")];
  const { code, sockets } = await gameUnderWay([spender, rival]);
  await server.sql(
    "REPLACE INTO rate_limits VALUES ('rows 192.0.2.1', 20000, unixepoch() + 86400)",
  );
  await lockUntilRefused(sockets[0]);

  const refusal = {
    code: "too_fast",
    field: "rows",
    message: expect.stringContaining("ROWS_PER_CLIENT_DAY"),
  };
  for (const reply of [
    await spender.post("/api/rooms", { game: "indian-poker" }),
    await spender.post("/api/ladder"),
    await spender.post("/api/guest", { nickname: "Another" }),
    await spender.request("PUT", "/api/me/nickname", { nickname: "Another" }),
  ]) {
    expect([reply.status, reply.json.error]).toMatchObject([429, refusal]);
  }
  await expect(spender.socket("/api/match/indian-poker/socket")).rejects.toThrow(
    /ROWS_PER_CLIENT_DAY/,
  );

  expect(sockets[0].all("error")).toMatchObject([refusal]);
  const back = await spender.join(code);
  await finishGame([back, sockets[1]]);
  back.send({ type: "start" });
  expect(await back.next("error")).toMatchObject(refusal);
  await expect(spender.join(code)).rejects.toThrow(/ROWS_PER_CLIENT_DAY/);

  const others = [await server.guestAt("192.0.2.2"), await server.guestAt("192.0.2.3")];
  await finishGame((await gameUnderWay(others, { chips: 10 })).sockets);
});

test("a nearly spent day opens no room and says so, while a game in play ends", async ({
  startServer,
  player,
}) => {
  const server = await startServer({ ROWS_PER_DAY: "100000" });
  const { sockets } = await gameUnderWay(await newGuests(server));
  const late = await player({ server, locale: "ko-KR" });
  const { page } = late;
  // Tomorrow too, for a run that crosses midnight.
  await server.sql(
    `REPLACE INTO days (day, room_rows, database_rows)
      SELECT unixepoch() / 86400 + value, 80000, 0 FROM json_each('[0, 1]')`,
  );

  late.allow(/status of 503/);
  await page.getByRole("button", { name: "봇과 대결" }).click();
  await expect(page.getByText("오늘은 사이트 이용량이 거의 다 찼어요.")).toBeVisible();
  await expect(seek(late.client)).rejects.toThrow(/site_full/);
  await finishGame(sockets);
});

test("a game that is left to end by itself counts against the room's maker", async ({
  startServer,
}) => {
  const server = await startServer({ ROWS_PER_CLIENT_DAY: "20000", GRACE_SECONDS: "3" });
  const maker = await server.guestAt("203.0.113.7");
  // So many that their rows fill a block.
  const ROOMS = 16;
  for (let room = 0; room < ROOMS; room++) {
    const socket = await maker.join(await maker.createRoom({ game: "blackjack", turn_seconds: 5 }));
    await startGame([socket]);
  }
  await server.kill();
  await server.start();
  await server.sql("DELETE FROM rate_limits");
  await expect.poll(() => server.sql("SELECT 1 FROM games")).toHaveLength(ROOMS);
  await expect
    .poll(() => server.sql("SELECT key FROM rate_limits"))
    .toContainEqual({ key: "rows 203.0.113.7" });
});
