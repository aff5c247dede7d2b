// What happens next to the viewer.

import type { Entrant, Tournament, TournamentDuel } from "../../protocol";
import { bracketOf, duelsOf, entrantOf, standingOf } from "./field";

export type Outcome = "won" | "lost" | "drawn" | "bye";

export type Part =
  | { is: "visitor" | "withdrawn"; mayJoin: boolean }
  | { is: "removed" | "out" | "entered" | "late" }
  | { is: "duelling"; opponent: Entrant | null }
  | { is: "between"; outcome: Outcome; opponent: Entrant | null; next: Entrant | null };

export type Wait =
  | { for: "start" | "pairing" }
  | { for: "duels"; count: number }
  | { for: "round" | "hold"; ms: number };

/** The viewer's in this round: the latest, if a draw is played again. */
const ownDuel = (tournament: Tournament): TournamentDuel | undefined =>
  duelsOf(tournament, tournament.round).findLast(({ players }) =>
    players.includes(tournament.you ?? ""),
  );

function opponentIn(
  tournament: Tournament,
  meeting: { players: (string | null)[] } | undefined,
): Entrant | null {
  const other = meeting?.players.find((player) => player !== tournament.you);
  return other ? entrantOf(tournament, other) : null;
}

/** Whether anyone who joined now would still be paired. */
export const takesEntries = ({ phase, round, plan }: Tournament): boolean =>
  phase === "open" || (phase === "swiss" && round < plan.swiss_rounds);

export function partIn(tournament: Tournament): Part {
  const { you, phase, round } = tournament;
  const status = standingOf(tournament, you)?.status;
  if (!status) return { is: "visitor", mayJoin: tournament.entry_open };
  if (status === "withdrawn") return { is: status, mayJoin: takesEntries(tournament) };
  if (status !== "playing") return { is: status };
  if (phase === "open") return { is: "entered" };
  const duel = ownDuel(tournament);
  if (!duel) return { is: "late" };
  const opponent = opponentIn(tournament, duel);
  if (!duel.over) return { is: "duelling", opponent };
  const coming = bracketOf(tournament).find((each) => each.round === round + 1)?.ties;
  const tie = coming?.find(({ players }) => players.includes(you));
  return {
    is: "between",
    outcome: outcomeOf(duel, you),
    opponent,
    next: opponentIn(tournament, tie),
  };
}

function outcomeOf({ players, winner, drawn }: TournamentDuel, you: string | null): Outcome {
  if (players.length === 1) return "bye";
  if (winner === you) return "won";
  return drawn && winner === null ? "drawn" : "lost";
}

/** What everyone is waiting for. */
export function waitIn(tournament: Tournament): Wait {
  const { phase, round, held, next_round_in_ms: ms } = tournament;
  if (phase === "open") return { for: "start" };
  const count = duelsOf(tournament, round).filter(({ over }) => !over).length;
  if (count > 0) return { for: "duels", count };
  return ms === null ? { for: "pairing" } : { for: held ? "hold" : "round", ms };
}
