import { expect, seatOf, test } from "../support/index.ts";
import { enterGuests, IDLE, openTournament, type Style } from "../support/tournament.ts";
import { TELEVISION } from "./support.ts";

/** The first seat loses two big pots, and then nobody moves. */
const ROUT: Style = ({ round, you, seats, legal }) => {
  if (round > 2) return undefined;
  const hasBet = Number(seats[0]?.bet) > 0;
  if (you === 0 && hasBet) return { type: "fold" };
  return { type: "bet", chips: (legal?.min ?? 0) + Number(hasBet) * 3 + Number(you === 0) * 3 };
};

test("a tournament's screen leaves a rout for a closer duel", async ({ player, server }) => {
  const organiser = await server.guest();
  const id = await openTournament(organiser, { turn_seconds: 120 });
  const players = await enterGuests(server, id, 4, IDLE);
  const { screen } = (await organiser.post(`/api/tournaments/${id}/screen`)).json;
  const { page } = await player({ ...TELEVISION, path: null });
  await page.clock.install();
  await page.goto(`/screen/${screen}`);
  (await organiser.socket(`/api/tournaments/${id}/socket`)).send({ type: "start" });
  await Promise.all(players.map((it) => it.until(() => it.room?.table.round === 1)));
  await expect(page.locator(".pot")).toBeVisible();

  const seats = players.map(({ client }) => seatOf(page, client.nickname));
  const onScreen = () => Promise.all(seats.map((seat) => seat.isVisible()));
  const first = await onScreen();
  const routed = players.filter((_, at) => first[at]);
  expect(routed).toHaveLength(2);
  for (const one of routed) one.play(ROUT);
  await Promise.all(routed.map((it) => it.until(() => it.room?.table.round === 3)));
  const aWhileLater = () => page.clock.fastForward(10_000).then(onScreen);
  await expect.poll(aWhileLater, { intervals: [250] }).toEqual(first.map((it) => !it));
  for (const one of players) one.go();
});
