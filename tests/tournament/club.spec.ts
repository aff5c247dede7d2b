import type { Tournament } from "../../web/src/protocol.ts";
import { expect, test } from "../support/index.ts";
import { DEPLOYED_LIMITS } from "../support/server.ts";
import {
  ALL_IN,
  Attendee,
  enterGuests,
  IDLE,
  openTournament,
  type Style,
} from "../support/tournament.ts";

const FOLD_ONCE: Style = ({ round }) => (round === 1 ? { type: "fold" } : undefined);

const duelOf = ({ duels }: Tournament, player: string, round: number) =>
  duels.find((duel) => duel.round === round && duel.players.includes(player));

// Most of its time is the rules' own: 60 s for the no-show, and 15 s between rounds.
test("64 guests behind one address find a champion, through a no-show, a latecomer and a kill", async ({
  startServer,
}) => {
  test.setTimeout(400_000);
  const server = await startServer(DEPLOYED_LIMITS);
  const owner = await server.guest();
  const id = await openTournament(owner, { swiss_rounds: 2, cut: 2, turn_seconds: 120 });
  const organiser = await Attendee.watch(owner, id);
  const early = await enterGuests(server, id, 61, FOLD_ONCE);
  const [noShow, another] = [
    await Attendee.enter(await server.guest(), id),
    await Attendee.enter(await server.guest(), id, FOLD_ONCE),
  ];
  await organiser.tell({ type: "start" });
  const punctual = [...early, another];

  await test.step("the runtime is killed with every duel in its second round", async () => {
    const paired = await organiser.where(({ duels }) => duels.length === 32);
    const waiting = paired.duels.filter((it) => it.over || it.players.includes(noShow.id));
    const playing = punctual.filter(({ id }) => !waiting.some((it) => it.players.includes(id)));
    await Promise.all(playing.map((it) => it.until(() => it.room?.table.round === 2)));
    const restarted = server.kill().then(() => server.start());
    for (const attendee of [organiser, noShow, ...punctual]) attendee.offlineUntil = restarted;
    await restarted;
    for (const player of punctual) player.play(ALL_IN);
  });
  const late = await Attendee.enter(await server.guest(), id, ALL_IN);
  const players = [...punctual, noShow, late];
  const refused = await Attendee.watch(await server.guest(), id);
  expect(await refused.ask({ type: "join" })).toMatchObject({ code: "room_full", max: 64 });

  const first = await organiser.where(
    ({ duels }) => duels.slice(0, 32).every((it) => it.over),
    150_000,
  );
  expect(duelOf(first, noShow.id, 1)?.winner === noShow.id).toBe(
    duelOf(first, noShow.id, 1)?.players.length === 1,
  );
  noShow.play(ALL_IN);

  await test.step("everyone else watches the final", async () => {
    await organiser.where(({ duels }) => duels.length === 64 && duels.every((it) => it.over));
    for (const player of players) player.play(IDLE);
    const { duels } = await organiser.where(({ duels }) => duels[64]?.code);
    const others = players.filter(({ id }) => !duels[64]?.players.includes(id));
    const watch = ({ client }: Attendee) =>
      client.join(duels[64]?.code ?? "", { query: "?watch=1" });
    const gallery = await Promise.all(others.map(watch));
    for (const player of players) player.play(ALL_IN);
    await Promise.all(gallery.map((socket) => socket.tableWhere(({ result }) => result)));
  });

  const { standings, duels, champion } = await organiser.where(({ phase }) => phase === "over");
  expect([champion, standings.length]).toEqual([duels.at(-1)?.winner, 64]);
  expect(standings[0]?.player).toBe(champion);
  const swiss = duels.filter(({ round }) => round <= 2);
  for (const { player, points } of standings) {
    const own = swiss.filter((duel) => duel.players.includes(player));
    expect(own.map(({ round }) => round)).toEqual(player === late.id ? [2] : [1, 2]);
    expect(points).toBe(
      own.reduce((sum, it) => sum + (it.drawn ? 0.5 : Number(it.winner === player)), 0),
    );
  }
  const played = duels.filter(
    (it) => it.players.length === 2 && it !== duelOf({ ...first, duels }, noShow.id, 1),
  );
  const isOpen = async ({ game }: { game: string | null }) =>
    (await server.client().get(`/api/games/${game}`)).status === 200;
  await expect.poll(async () => (await Promise.all(played.map(isOpen))).every(Boolean)).toBe(true);
  // A move that was sent just as its socket dropped is sent again.
  expect(players.flatMap((it) => it.refusals).filter((code) => code !== "stale_turn")).toEqual([]);
  for (const attendee of [organiser, refused, ...players]) attendee.go();
  await owner.createRoom();
});
