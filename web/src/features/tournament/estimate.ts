// How long a night takes.

import { GAMES, type TournamentPlan } from "../../protocol";
import { knockoutRounds } from "./field";

/** A guess at one hand between people: three moves of 4 s, and the reveal. */
const HAND_SECONDS = 15;
const [PAUSE_SECONDS, NO_SHOW_SECONDS, LAST_HAND_SECONDS] = [15, 60, 30];

/** The rounds that the server will give a field, for before there is one. */
export function planFor(players: number, swissRounds: number, cut: number): TournamentPlan {
  const swiss_rounds = Math.min(swissRounds, Math.floor(players / 2));
  const filled = Math.min(cut, 2 ** Math.floor(Math.log2(players)));
  return { swiss_rounds, knockout_players: swiss_rounds === 0 ? players : filled };
}

/**
 * In minutes, without holds or drawn duels that are played again. A round lasts as long as its
 * slowest duel, which usually plays out the deck.
 */
export function lengthOf(
  plan: TournamentPlan,
  bankSeconds: number,
  holdem: boolean,
): { usual: number; longest: number } {
  const rounds = plan.swiss_rounds + knockoutRounds(plan.knockout_players);
  const hands = GAMES["indian-poker"].cards / (holdem ? 4 : 2);
  const limit = 3 * bankSeconds + LAST_HAND_SECONDS;
  const minutes = (duel: number): number =>
    Math.ceil((rounds * duel + Math.max(rounds - 1, 0) * PAUSE_SECONDS) / 60);
  return {
    usual: minutes(Math.min(hands * HAND_SECONDS, limit)),
    longest: minutes(NO_SHOW_SECONDS + limit),
  };
}
