// The processor time of a new runtime's first request, for each route, beside a release's.
// `ROUTES=guest|steps` measures only those that match.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { userOf } from "../../tests/accounts/fixtures.ts";
import { CLIENT, PROVIDERS } from "../../tests/accounts/providers.ts";
import { StandIn } from "../../tests/accounts/stand-in.ts";
import { ADMIN_TOKEN, admin, idOf, signedIn } from "../../tests/social/fixtures.ts";
import { Client, freshNickname, type Json } from "../../tests/support/client.ts";
import { gameUnderWay, newGuests } from "../../tests/support/play.ts";
import { RELEASE } from "../../tests/support/release.ts";
import type { Server } from "../../tests/support/server.ts";
import { largestGames } from "./games.ts";
import { BARE, type LoneWorker, loneWorker } from "./lone-worker.ts";
import { Figure, median, rounded, spread } from "./report.ts";

const RUNS = Number(process.env.RUNS ?? 3);
const WANTED = new RegExp(process.env.ROUTES ?? "");
const ALLOWED_MS = 10;

/** `route` is as the OpenAPI file has it, with any note after a comma. `id` fills its braces. */
type Call = (client: Client, route: string, id?: string, body?: object) => Promise<Json>;

async function pastGames(site: Server) {
  const clients = await newGuests(site, 8);
  return { site, player: clients[0] as Client, games: await largestGames(clients) };
}

async function tourHistory(
  call: Call,
  { site, player, games }: Awaited<ReturnType<typeof pastGames>>,
) {
  for (const [name, id] of Object.entries(games)) {
    for (const page of ["", "/summary", "/steps"])
      await call(player, `GET /api/games/{id}${page}, ${name}`, id);
  }
  for (const page of ["review", "costs", "ratings"])
    await call(player, `GET /api/games/{id}/${page}`, games.duel);
  for (const page of ["", "/games", "/tournaments"])
    await call(player, `GET /api/players/{id}${page}`, await idOf(player));
  await call(player, "GET /api/me/data");
  await site.sql("UPDATE game_players SET study = NULL WHERE study != ''");
  await call(player, "GET /api/me/improvement");
}

async function tourRooms(call: Call, me: Client): Promise<void> {
  const { code, invite } = await call(me, "POST /api/rooms", "", { game: "blackjack" });
  await call(me, `GET /r/{code}?invite=${invite}`, code);
  await call(me, "GET /api/rooms/{code}/socket", code);
  const socket = await me.join(code);
  const screen = await call(me, "POST /api/rooms/{code}/screen", code);
  await call(me, `GET /api/screen/socket?secret=${screen?.screen}`);
  await call(me, "DELETE /api/rooms/{code}/screen", code);
  await call(me, "PUT /api/rooms/{code}/kept", code);
  for (const page of ["", `/kept?invite=${invite}`, `/invitation?invite=${invite}`])
    await call(me, `GET /api/rooms/{code}${page}`, code);
  await call(me, `DELETE /api/me/kept-rooms?invite=${invite}`);
  await call(me, `DELETE /api/rooms/{code}/kept?invite=${invite}`, code);
  socket.cut();
  await call(me, "POST /api/ladder", "", {});
  await call(me, "GET /api/hall/socket");
  await call(me, "GET /api/match/{game}/socket", "indian-poker");

  const night = await call(me, "POST /api/tournaments", "", { name: "Friday" });
  if (!night) return;
  await call(me, "GET /t/{id}", night.id);
  for (const route of ["GET ", "GET /socket", "POST /screen", "DELETE /screen"])
    await call(me, route.replace(" ", " /api/tournaments/{id}"), night.id);
}

async function tourAccounts(call: Call, site: Server, standIn: StandIn): Promise<void> {
  const [me, other] = [await signedIn(site), await site.guest()];
  const { sockets } = await gameUnderWay([me, other]);
  const [player, room] = [await idOf(other), sockets[0].table.room.code];
  await call(me, "POST /api/reports", "", { player, room, reason: "chat", note: "Rude" });
  for (const method of ["PUT", "DELETE"]) await call(me, `${method} /api/blocks/{id}`, player);
  const token = await call(me, "POST /api/me/tokens", "", { name: "Mine" });
  const plain = `health site auth/providers me me/account me/rooms me/tokens me/kept-rooms
    me/tournaments ladder leaderboard blocks nicknames?name=포비 nicknames/offer?name=pobi former-ids?of=nobody`;
  for (const path of plain.split(/\s+/)) await call(me, `GET /api/${path}`);
  await call(me, "DELETE /api/me/tokens/{id}", token.id);
  await call(me, "PUT /api/me/nickname", "", { nickname: freshNickname() });
  await call(me, "POST /api/me/daily", "", { days: { 1: { right: 31, travelled: true } } });
  const { avatar: face } = await call(me, "PUT /api/me/face", "", { face: 7 });
  await call(me, "GET /api/faces/{file}", face.split("/").pop());
  const png = readFileSync(join(ROOT, "web/public/icon-192.png"));
  const { avatar } = await call(me, "PUT /api/me/picture", "", png);
  await call(me, "GET /api/pictures/{id}", avatar.split("/").pop());
  await call(me, "DELETE /api/me/picture");

  const operator = admin(site);
  for (const page of ["status", "players"]) await call(operator, `GET /api/admin/${page}`);
  const { reports } = await call(operator, "GET /api/admin/reports");
  await call(operator, "POST /api/admin/reports/{id}/close", reports[0].id);
  await call(operator, "PUT /api/admin/players/{id}/ban", player, { days: 1 });
  for (const what of ["ban", "nickname", "picture"])
    await call(operator, `DELETE /api/admin/players/{id}/${what}`, player);
  await call(other, "POST /api/me/sign-out");
  await call(me, "DELETE /api/me");
  for (const socket of sockets) socket.cut();

  const newcomer = site.client();
  await call(newcomer, "POST /api/guest", "", { nickname: freshNickname() });
  const consent = await call(newcomer, "GET /api/auth/{provider}", "github");
  const { search } = new URL(await standIn.consent("github", consent, userOf("github")));
  await call(newcomer, `GET /api/auth/{provider}/callback${search}`, "github");
  await call(newcomer, "GET /api/me/provider-picture");
  await call(newcomer, "POST /api/me/sign-out-everywhere");
}

/** Resolves to the reply's JSON, or where it leads. A release that lacks the route gives nothing. */
function calling(
  worker: LoneWorker,
  isRelease: boolean,
  note: (route: string, ms: number) => void,
): Call {
  return async (client, route, id = "", body = undefined) => {
    const [method = "", path = ""] = route.replace(/\{\w+\}/, id).split(/,? /);
    const name = route.replace(/\?\S*/, "");
    const ask = async (url: string) => {
      const visitor = new Client(url, { ...client.headers, cookie: client.cookie });
      if (path.includes("/socket")) {
        return visitor
          .socket(path)
          .then((socket) => socket.cut())
          .then(
            () => ({ status: 101 }),
            () => ({ status: 404 }),
          );
      }
      const { status, json, headers } = await visitor.request(method, path, body);
      for (const cookie of visitor.cookies) client.cookies.set(...cookie);
      return { status, json: json ?? headers.get("location") };
    };
    const measured = WANTED.test(name) ? await worker.first(() => ask(worker.url)) : undefined;
    const { status, json }: Json = measured?.answer ?? (await ask(worker.site.url));
    if (status === 404 && isRelease) return;
    if (status >= 400 || json?.includes?.("sign-in-failed"))
      throw new Error(`${route} answered ${status}: ${JSON.stringify(json)}`);
    if (measured) note(name, measured.ms);
    return json;
  };
}

export async function firstRequest(): Promise<void> {
  const standIn = new StandIn();
  const vars = {
    ADMIN_TOKEN,
    [`${PROVIDERS.github.setting}_CLIENT_ID`]: CLIENT.id,
    [`${PROVIDERS.github.setting}_CLIENT_SECRET`]: CLIENT.secret,
    OUTBOUND_PORT: String(await standIn.listen()),
  };
  const [ours, released] = [join(ROOT, "worker/entry.ts"), join(RELEASE, "worker/entry.ts")];
  const workers = {
    Facecard: await loneWorker("ours", { worker: ours, behind: ours }, vars),
    b640099: await loneWorker("release", { worker: released, behind: released }, vars),
    floor: await loneWorker("floor", { worker: BARE, behind: ours }, vars),
  };
  const times = new Map<string, Record<string, number[]>>();
  const start = new Figure("Processor time to start a runtime, which no request is charged, ms");
  const simplest = new Figure(
    "A new runtime's first request: /api/me, or the floor's one trip to D1, ms",
  );
  try {
    const tours = [];
    for (const name of ["Facecard", "b640099"] as const) {
      const { site } = workers[name];
      const past = await pastGames(site);
      const call = calling(workers[name], name !== "Facecard", (route, ms) => {
        const row = times.get(route) ?? {};
        times.set(route, { ...row, [name]: [...(row[name] ?? []), ms] });
      });
      tours.push(async () => {
        await site.sql("DELETE FROM rate_limits");
        await tourAccounts(call, site, standIn);
        await tourRooms(call, await site.guest());
        await tourHistory(call, past);
      });
    }
    for (let run = 0; run < RUNS; run++) {
      for (const [name, { site, url, first }] of Object.entries(workers)) {
        const { cookie } = await site.guest();
        const { startMs, ms } = await first(() => new Client(url, { cookie }).get("/api/me"));
        start.add(name, startMs);
        simplest.add(name, ms);
      }
      for (const tour of tours) await tour();
    }
  } finally {
    standIn.close();
    await Promise.all(Object.values(workers).map((worker) => worker.stop()));
  }
  start.print();
  simplest.print();
  report(times);
}

function report(times: Map<string, Record<string, number[]>>): void {
  const rows = [...times].map(([route, { Facecard = [], b640099 }]) => ({
    route,
    Facecard,
    b640099,
  }));
  rows.sort((a, b) => median(b.Facecard) - median(a.Facecard));
  console.log("\nEach route as a new runtime's first request, ms: Facecard, then b640099");
  for (const { route, Facecard, b640099 } of rows) {
    const before = b640099 ? rounded(median(b640099)) : "";
    console.log(`  ${route.padEnd(44)} ${spread(Facecard).padEnd(20)} ${before}`);
  }
  const within = rows.filter(({ Facecard }) => median(Facecard) < ALLOWED_MS);
  console.log(`  ${within.length} of ${rows.length} are under ${ALLOWED_MS} ms.`);

  const { paths } = JSON.parse(readFileSync(join(ROOT, "web/public/openapi.json"), "utf8"));
  const toured = new Set(rows.map(({ route }) => route.split(",")[0]));
  const missed = Object.keys(paths)
    .flatMap((path) => Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`))
    .filter((route) => WANTED.test(route) && !toured.has(route));
  if (missed.length > 0) console.log(`  Not measured: ${missed.join(", ")}`);
}
