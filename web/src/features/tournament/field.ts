// Reading a tournament: its people, its rounds and its bracket.

import type { Entrant, Tournament, TournamentDuel, TournamentStanding } from "../../protocol";
import { GONE_NAMES } from "../../protocol";

export function standingOf(
  { standings }: Tournament,
  player: string | null | undefined,
): TournamentStanding | undefined {
  return standings.find((standing) => standing.player === player);
}

export const entrantOf = (tournament: Tournament, player: string): Entrant =>
  standingOf(tournament, player) ?? {
    player,
    nickname: GONE_NAMES.deleted,
    avatar: "/deleted.svg",
  };

/** From 1; 0 for someone who never entered. */
export const placeOf = ({ standings }: Tournament, player: string | null): number =>
  standings.findIndex((standing) => standing.player === player) + 1;

export const hasLeft = ({ status }: TournamentStanding): boolean =>
  status === "withdrawn" || status === "removed";

export const stillPlaying = ({ standings }: Tournament): TournamentStanding[] =>
  standings.filter(({ status }) => status === "playing");

export const duelsOf = ({ duels }: Tournament, round: number): TournamentDuel[] =>
  duels.filter((duel) => duel.round === round);

/** Whether it settles a draw in the knockout. */
export const isReplay = (tournament: Tournament, duel: TournamentDuel): boolean =>
  duelsOf(tournament, duel.round).find(({ players }) => players.includes(duel.players[0] ?? "")) !==
  duel;

export const knockoutRounds = (players: number): number =>
  players < 2 ? 0 : Math.ceil(Math.log2(players));

/** How many places the bracket has in this round: 2 in the final, and 0 in a Swiss round. */
export function placesIn({ plan }: Tournament, round: number): number {
  const after = plan.swiss_rounds + knockoutRounds(plan.knockout_players) - round;
  return round <= plan.swiss_rounds ? 0 : 2 ** (Math.max(after, 0) + 1);
}

/** One meeting in the bracket. */
export interface Tie {
  /** Null for someone who is not known yet. A bye has one. */
  players: (string | null)[];
  /** The latest, if a draw was played again. Null until the round is paired. */
  duel: TournamentDuel | null;
}

/** Every round of the knockout, those to come too. Empty until the first is paired. */
export function bracketOf(tournament: Tournament): { round: number; ties: Tie[] }[] {
  const rounds: { round: number; ties: Tie[] }[] = [];
  for (let round = tournament.plan.swiss_rounds + 1; ; round++) {
    const before = rounds.at(-1)?.ties ?? [];
    const played = tiesOf(duelsOf(tournament, round));
    const toCome = tournament.phase === "over" || before.length < 2 ? [] : tiesAfter(before);
    const ties = played.length > 0 ? played : toCome;
    if (ties.length === 0) return rounds;
    rounds.push({ round, ties });
  }
}

function tiesOf(duels: TournamentDuel[]): Tie[] {
  // A map keeps a key's first place and its last value.
  const latest = new Map(duels.map((duel) => [[...duel.players].sort().join(), duel]));
  return [...latest.values()].map((duel) => ({ players: duel.players, duel }));
}

function tiesAfter(ties: Tie[]): Tie[] {
  const winners = ties.map(({ duel }) => duel?.winner ?? null);
  return winners.flatMap((winner, at) =>
    at % 2 === 0 ? { players: [winner, winners[at + 1] ?? null], duel: null } : [],
  );
}

/** Such as 2½. */
export const inHalves = (points: number): string =>
  points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
