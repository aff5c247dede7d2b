// Relay credentials, with a stand-in on loopback for Cloudflare's API.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect, test } from "../support/index.ts";
import { pairInCall } from "./support/sockets.ts";

const relay = { username: "name", credential: "word" };
const urls = ["turn:127.0.0.1:3478?transport=udp", "turns:127.0.0.1:5349?transport=tcp"];

test("Cloudflare's relay is granted within the daily cap, and its faults delay no game", async ({
  startServer,
}) => {
  const requests: unknown[] = [];
  let behaviour: "works" | "refuses" | "hangs" = "works";
  const api = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push([method, url, headers.authorization, await json(request)]);
    if (behaviour === "refuses") response.writeHead(401).end("{}");
    if (behaviour !== "works") return;
    const iceServers = [{ urls: [...urls, "turn:127.0.0.1:53?transport=udp"], ...relay }];
    response.writeHead(201).end(JSON.stringify({ iceServers }));
  });
  await once(api.listen(0, "127.0.0.1").unref(), "listening");
  const server = await startServer({
    STUN_URLS: "stun:127.0.0.1:3478",
    CLOUDFLARE_TURN_API: `http://127.0.0.1:${(api.address() as AddressInfo).port}`,
    CLOUDFLARE_TURN_KEY_ID: "key",
    CLOUDFLARE_TURN_API_TOKEN: "top-secret",
    TURN_DAILY_GRANTS: "3",
  });
  const stun = { urls: ["stun:127.0.0.1:3478"] };
  const { ana } = await pairInCall(server);
  const askAgain = () => ana.send({ type: "call_join", ice: true });

  expect(await ana.next("ice_servers")).toEqual({
    type: "ice_servers",
    relay: "granted",
    servers: [stun, { urls, ...relay }],
    ttl_seconds: 3600,
  });
  expect(requests).toEqual([
    [
      "POST",
      "/v1/turn/keys/key/credentials/generate-ice-servers",
      "Bearer top-secret",
      { ttl: 3600 },
    ],
  ]);

  behaviour = "refuses";
  askAgain();
  expect(await ana.next("ice_servers")).toMatchObject({ relay: "unavailable", servers: [stun] });

  behaviour = "hangs";
  askAgain();
  ana.send({ type: "start" });
  await ana.tableWhere(({ phase }) => phase === "playing");
  expect(await ana.next("ice_servers")).toMatchObject({ relay: "unavailable" });
  const started = ana.frames.findIndex((it) => it.type === "table" && it.phase === "playing");
  expect(started).toBeLessThan(ana.frames.findLastIndex(({ type }) => type === "ice_servers"));

  askAgain();
  expect(await ana.next("ice_servers")).toMatchObject({ relay: "daily_cap", servers: [stun] });
  expect(requests).toHaveLength(3);
  expect(ana.raw.join() + server.log).not.toContain("top-secret");
  api.close().closeAllConnections();
});

test("one address cannot use up the site's relay grants", async ({ startServer }) => {
  const server = await startServer({
    TURN_URLS: "turn:127.0.0.1:3478",
    TURN_SECRET: "secret",
    TURN_DAILY_GRANTS: "3",
    TURN_GRANTS_PER_CLIENT: "2",
  });
  const newGuestFrom = async (address: string) => {
    const [asker, other] = [await server.guest(), await server.guest()];
    asker.headers["cf-connecting-ip"] = address;
    const { code, invite } = (await asker.post("/api/rooms", { game: "indian-poker" })).json;
    const socket = await asker.join(code);
    const others = await other.join(code, { query: `?invite=${invite}` });
    await server.hibernate(code);
    socket.send({ type: "call_join", ice: true });
    others.send({ type: "call_join" });
    return (await socket.next("ice_servers")).relay;
  };
  const answers = [];
  for (const last of [1, 1, 1, 2, 3]) answers.push(await newGuestFrom(`203.0.113.${last}`));
  expect(answers).toEqual(["granted", "granted", "daily_cap", "granted", "daily_cap"]);
});
