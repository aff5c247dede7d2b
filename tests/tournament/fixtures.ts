import { expect, type Server } from "../support/index.ts";
import { Attendee, enterGuests, openTournament, type Style } from "../support/tournament.ts";

export interface Night {
  id: string;
  organiser: Attendee;
  players: [Attendee, Attendee, Attendee, Attendee];
}

/** Four have joined a tournament of one Swiss round, and the site knows who is in it. */
export async function smallNight(
  server: Server,
  style?: Style,
  rules: object = {},
): Promise<Night> {
  const owner = await server.guest();
  const id = await openTournament(owner, { swiss_rounds: 1, cut: 0, turn_seconds: 120, ...rules });
  const organiser = await Attendee.watch(owner, id);
  const players = (await enterGuests(server, id, 4, style)) as Night["players"];
  await expect
    .poll(() => server.sql("SELECT 1 FROM seats WHERE code = ? AND here", `t${id}`))
    .toHaveLength(5);
  return { id, organiser, players };
}

/** Plays it to the end, and has the site forget its object, as it does an hour later. */
export async function finishAndExpire(server: Server, { id, organiser }: Night): Promise<void> {
  await organiser.tell({ type: "start" });
  await expect.poll(() => server.sql("SELECT 1 FROM tournaments WHERE id = ?", id)).toHaveLength(1);
  await server.sql("DELETE FROM open_rooms WHERE code = ?", `t${id}`);
}
