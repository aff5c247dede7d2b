// The part of a release's fixture that began with 0.2.0: tournaments, a streak and studied duels.

import { expect } from "@playwright/test";
import type { Server } from "../support/server.ts";
import { ALL_IN, Attendee, enterGuests, IDLE, openTournament } from "../support/tournament.ts";
import { type Cookies, cookiesOf, returning, withoutTimes } from "./returning.ts";

export interface Club {
  /** Played a tournament to its end, and two daily fives. */
  regular: Cookies;
  /** What the regular was told, by address. */
  answers: Record<string, object>;
  days: object;
  /** In its first round, with both duels in play. */
  running: { id: string; entrants: Cookies[] };
}

const RULES = { swiss_rounds: 0, chips: 10, turn_seconds: 120, bank_seconds: 900 };

async function start(server: Server, style = ALL_IN) {
  const organiser = await server.guest();
  const id = await openTournament(organiser, RULES);
  const first = await Attendee.enter(organiser, id, style);
  const everyone = [first, ...(await enterGuests(server, id, 3, style))];
  await first.tell({ type: "start" });
  return { id, first, everyone };
}

export async function playClub(server: Server): Promise<Club> {
  const finished = await start(server);
  await finished.first.where(({ phase }) => phase === "over");
  const { client, id: player } = finished.first;
  const read = async (path: string) => (await client.get(path)).json;
  const places = `/api/players/${player}/tournaments`;
  await expect.poll(() => read(places)).toHaveLength(1);
  await expect.poll(async () => (await read("/api/me/improvement")).more).toBe(false);
  const answers: Club["answers"] = {};
  for (const path of [`/api/tournaments/${finished.id}`, places, "/api/me/improvement"]) {
    answers[path] = await read(path);
  }
  const days = { 1: { right: 0b11111 }, 2: { right: 0b01101 } };
  await client.post("/api/me/daily", { days });

  const { id, everyone } = await start(server, IDLE);
  await Promise.all(everyone.map((it) => it.until(() => it.room?.table.phase === "playing")));
  const entrants = everyone.map((it) => cookiesOf(it.client));
  return { regular: cookiesOf(client), answers, days, running: { id, entrants } };
}

export async function expectClub(server: Server, { regular, answers, days, running }: Club) {
  const client = returning(server, regular);
  for (const [path, answer] of Object.entries(answers)) {
    expect({ answer: (await client.get(path)).json }, path).toMatchObject(withoutTimes({ answer }));
  }
  expect((await client.post("/api/me/daily", { days: {} })).json).toMatchObject({ days });

  const everyone = await Promise.all(
    running.entrants.map((cookies) => Attendee.watch(returning(server, cookies), running.id)),
  );
  for (const entrant of everyone) entrant.play(ALL_IN);
  await everyone[0]?.where(({ duels }) => duels.filter(({ game }) => game).length === 2);
  for (const entrant of everyone) entrant.go();
}
