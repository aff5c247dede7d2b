// What a self-hosted site does for itself.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createFront } from "../../host/front.ts";
import { Client, expect } from "../support/index.ts";
import { bet, gameUnderWay, joinAll, newGuests } from "../support/play.ts";
import { test } from "./hosting.ts";

test("dead rooms and wrong codes leave no file, and a live room keeps its own", async ({
  serve,
  folder,
}) => {
  const site = await serve({ IDLE_ROOM_SECONDS: "2" });
  const game = await gameUnderWay(await newGuests(site));
  // A room with a call is never idle.
  for (const socket of game.sockets) socket.send({ type: "call_join" });
  const [guest] = game.clients;
  for (let room = 0; room < 5; room++) await guest.createRoom();
  await guest.get("/api/rooms/123456");
  const files = () =>
    readdirSync(join(folder, "data/v3/do/facecard-Room")).filter(
      (name) => !name.startsWith("metadata"),
    );
  const objects = () => new Set(files().map((name) => name.split(".")[0])).size;
  expect(objects()).toBeGreaterThan(1);
  await expect.poll(objects).toBe(1);

  await bet(game.sockets, "min");
  await site.program.stop();
  expect(site.program.output).not.toContain('"level":"error"');
});

test("a huge body gets 413, however it is sent", async ({ serve }) => {
  const { url } = await serve();
  const huge = Buffer.alloc(5 * 1024 * 1024);
  for (let attempt = 0; attempt < 10; attempt++) {
    expect((await new Client(url).post("/api/guest", huge)).json.error.code).toBe("too_large");
  }
  const chunked = { method: "POST", body: new Blob([huge]).stream(), duplex: "half" };
  expect((await fetch(`${url}/api/guest`, chunked)).status).toBe(413);
});

test("a body that stalls is dropped, but a quiet socket is not", async ({ server }) => {
  const front = createFront({ runtimePort: server.port, behindProxy: false, requestMs: 1000 });
  await once(front.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = front.address() as AddressInfo;
  const guest = await new Client(`http://127.0.0.1:${port}`).signIn();
  const socket = await guest.join(await guest.createRoom());

  const stalled = connect(port, "127.0.0.1");
  stalled.write("POST /api/guest HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n\r\n{");
  expect(await text(stalled)).toMatch(/^HTTP\/1.1 408/);
  socket.send({ type: "ping" });
  await socket.next("pong");
  await socket.close();
  front.close();
});

test("a crash of the runtime is logged, and the game goes on", async ({ serve }) => {
  test.skip(process.platform !== "linux", "it finds the runtime's process in /proc");
  const site = await serve();
  const game = await gameUnderWay(await newGuests(site));
  const { pid } = site.program;
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim().split(" ");
  const workerd = children.find(
    (child) => readFileSync(`/proc/${child}/comm`, "utf8") === "workerd\n",
  );
  process.kill(Number(workerd), "SIGKILL");

  await site.program.says(
    /"level":"error","event":"runtime","message":"The Workers runtime crashed/,
  );
  await expect.poll(async () => (await game.clients[0].get("/api/health")).status).toBe(200);
  await bet(await joinAll(game.clients, game.code), "min");
});
