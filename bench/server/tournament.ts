// A club of 64 behind one address, under a deployment's limits.

import { setTimeout } from "node:timers/promises";
import type { Server } from "../../tests/support/server.ts";
import type { Socket } from "../../tests/support/socket.ts";
import {
  ALL_IN,
  Attendee,
  enterGuests,
  IDLE,
  openTournament,
  type Style,
} from "../../tests/support/tournament.ts";
import type { Contender } from "./contenders.ts";
import { HUMAN_PACE_MS, QUIET_MS } from "./cost.ts";
import {
  ALLOWED,
  ALLOWED_READS,
  IDLE_ROOM_SECONDS,
  MESSAGES_A_REQUEST,
  PREVIEWS_AN_ACTION,
  usage,
} from "./day.ts";
import type { Generator } from "./generator.ts";
import { median, rounded, spread } from "./report.ts";

const PLAYERS = 64;
const RUNS = 5;
/** Twice this is most of a game. */
const SAMPLES = 16;
const SAMPLE_EVERY_MS = 250;
const OTHERS_EVERY_MS = 1000;

/** The clocks and the players are both this much quicker, which leaves the alarms as they would be. */
const HURRY = 4;
/** What a page asks for beside its socket. A whole first visit to a room takes about as many. */
const REQUESTS_A_PAGE = 10;

async function gather(server: Server, rules: object, style: Style) {
  const owner = await server.guest();
  const id = await openTournament(owner, rules);
  const organiser = await Attendee.watch(owner, id);
  const { screen: secret } = (await owner.post(`/api/tournaments/${id}/screen`)).json;
  const screen = await Attendee.watch(server.client(), id, `/api/screen/socket?secret=${secret}`);
  const players = await enterGuests(server, id, PLAYERS, style);
  const leave = (): void => {
    for (const attendee of [organiser, screen, ...players]) attendee.go();
  };
  return { organiser, players, leave };
}

/** The milliseconds from the least bet to the opponent's table. */
async function timeAction(duel: Socket[]): Promise<number> {
  const actor = await Promise.any(
    duel.map((it) => it.tableWhere(({ legal }) => legal).then(() => it)),
  );
  const { turn, legal } = actor.table;
  const moved = (socket?: Socket) => socket?.tableWhere((table) => table.turn > turn);
  const sent = performance.now();
  actor.send({ type: "bet", turn, chips: legal?.min, id: turn });
  await moved(duel.find((it) => it !== actor));
  const took = performance.now() - sent;
  await moved(actor);
  return took;
}

async function p50(duel: Socket[], others: Socket[][]): Promise<number> {
  let isDone = false;
  const playing = others.map(async (other, index) => {
    await setTimeout((OTHERS_EVERY_MS * index) / others.length);
    while (!isDone) await Promise.all([timeAction(other), setTimeout(OTHERS_EVERY_MS)]);
  });
  const times = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await setTimeout(SAMPLE_EVERY_MS * (0.5 + Math.random()));
    times.push(await timeAction(duel));
  }
  isDone = true;
  await Promise.all(playing);
  return median(times);
}

/** Each Swiss round is one run. */
export async function rounds(_: Generator, [facecard]: Contender[]): Promise<void> {
  if (!facecard?.server) return;
  const rules = { swiss_rounds: RUNS, cut: 0, chips: 200, turn_seconds: 120 };
  const { organiser, players, leave } = await gather(facecard.server, rules, IDLE);
  const [seated, quiet, busy]: [number[], number[], number[]] = [[], [], []];
  let startsAt = performance.now();
  await organiser.tell({ type: "start" });
  for (let round = 1; round <= RUNS; round++) {
    const isSeated = ({ tournament, room }: Attendee) =>
      tournament.round === round && room && room.table.room.code === tournament.your_duel?.code;
    await Promise.all(players.map((it) => it.until(() => isSeated(it))));
    seated.push(performance.now() - startsAt);

    await Promise.all(players.map((it) => it.until(() => it.room?.table.phase === "playing")));
    const rooms = Map.groupBy(
      players.flatMap((it) => it.room ?? []),
      (it) => it.table.room.code,
    );
    const [duel = [], ...others] = rooms.values();
    const turns = [
      async () => quiet.push(await p50(duel, [])),
      async () => busy.push(await p50(duel, others)),
    ];
    for (const turn of round % 2 ? turns : turns.reverse()) await turn();

    for (const player of players) player.play(ALL_IN);
    await organiser.where((it) => it.next_round_in_ms !== null || it.phase === "over");
    for (const player of players) player.play(IDLE);
    // Asked for once all is quiet, since a frame that had queued would make the start seem later.
    await setTimeout(3000);
    const asked = performance.now();
    await organiser.tell({ type: "sync" });
    startsAt = asked + (organiser.tournament.next_round_in_ms ?? 0);
  }
  leave();
  const ratios = busy.map((time, run) => time / (quiet[run] ?? Number.NaN));
  console.log(`\nA round's start to the last of ${PLAYERS} seated, in ms: ${spread(seated)}`);
  console.log(
    `\nA duel's p50 in ms, while ${PLAYERS / 2 - 1} others act every ${OTHERS_EVERY_MS} ms or wait`,
  );
  console.log(`  busy ${spread(busy)}, quiet ${spread(quiet)}: ${spread(ratios)} ×`);
}

/** The usual rules, from the first sign-in until the duels' rooms are deleted. */
export async function night(_: Generator, [facecard]: Contender[]): Promise<void> {
  const server = facecard?.server;
  if (!server) return;
  let [actions, pages] = [0, PLAYERS];
  // The choices of load/game.rs.
  const style: Style = async ({ legal }) => {
    const [chance, min, max] = [Math.random(), legal?.min ?? 0, legal?.max ?? 0];
    await setTimeout(HUMAN_PACE_MS / HURRY);
    actions++;
    return chance < 0.15
      ? { type: "fold" }
      : { type: "bet", chips: Math.min(max, min + Number(chance < 0.45)) };
  };
  server.log = "";
  const { organiser, players, leave } = await gather(server, { turn_seconds: 20 / HURRY }, style);
  /** In each round, once they have no duel of their own, they chat and watch another. */
  const mingle = async (player: Attendee): Promise<void> => {
    for (let round = 1; player.tournament.phase !== "over"; round++) {
      const isFree = ({ duels, you }: Attendee["tournament"]) =>
        duels.every((it) => it.over || !it.players.includes(you ?? ""));
      const now = await player.where(
        (it) => it.phase === "over" || (it.round >= round && isFree(it)),
        600_000,
      );
      await player.tell({ type: "chat", text: "잘했어요" });
      const code = now.duels.findLast((it) => it.code)?.code;
      const watching = code ? await player.client.join(code, { query: "?watch=1" }) : undefined;
      pages += Number(Boolean(watching));
      await player.where((it) => it.phase === "over" || it.round > round, 600_000);
      watching?.cut();
    }
  };
  await organiser.tell({ type: "start" });
  await Promise.all(players.map(mingle));
  const duels = organiser.tournament.duels.filter(({ game }) => game).length;
  leave();
  await setTimeout(IDLE_ROOM_SECONDS * 1000 + QUIET_MS);

  const used = usage(server, 1);
  const messages = used.message + actions * PREVIEWS_AN_ACTION;
  // Each person's page fetches each face once.
  const unscripted = (pages + 2 * duels) * REQUESTS_A_PAGE + (PLAYERS + 2) * (PLAYERS + 1);
  const [own] = await server.sql<{ used: number }>(
    "SELECT max(used) AS used FROM rate_limits WHERE key GLOB 'rows *'",
  );
  const takes: [string, number, number][] = [
    ["rows written by objects", used.room + used.alarm, ALLOWED],
    ["rows written to D1", used.d1, ALLOWED],
    ["rows read from D1", used.read, ALLOWED_READS],
    ["requests to the Worker", used.request + unscripted, ALLOWED],
    ["requests to objects", used.event + messages / MESSAGES_A_REQUEST, ALLOWED],
    ["the same, were each message one", used.event + messages, ALLOWED],
  ];
  const refusals = new Set(players.flatMap((it) => it.refusals));
  console.log(
    `\nA night of ${duels} duels of ${rounded(actions / duels)} actions, and its share of the day`,
  );
  for (const [name, count, allowed] of takes)
    console.log(
      `  ${name.padEnd(32)} ${rounded(count).padEnd(8)} ${rounded((100 * count) / allowed)}%`,
    );
  console.log(
    `  rows counted against the address: ${own?.used}. Refusals: ${[...refusals].join(", ") || "none"}`,
  );
}
