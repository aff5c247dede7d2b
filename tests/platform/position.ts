import type { Socket } from "../support/socket.ts";

/** What a player would miss if a restart lost anything. */
export function position({ table }: Socket): object {
  const { phase, you, turn, to_act, round, pot } = table;
  const seats = table.seats.map(({ connected: _, ...seat }) => seat);
  return { phase, you, turn, to_act, round, pot, seats };
}
