// Which duel the big screen shows: the closest, but calmly.

import type { TournamentDuel } from "../../../protocol";
import type { Score } from "../store";

/** The least time on a duel, so that the room can follow it. */
const LEAST_MS = { playing: 40_000, waiting: 5000 };
const RESULT_MS = 6000;
/** Another duel must be closer by this share of its chips. */
const MARGIN = 0.1;
/** A duel with no score may never start, so it is further than any that has one. */
const UNSCORED = 2;

export interface Shot {
  duel: number;
  secret: string;
  since: number;
  /** When it was last seen in play, or in a reveal. */
  busyAt: number;
}

export interface Sight {
  duels: TournamentDuel[];
  scores: Record<number, Score>;
  /** What the duel on screen is doing. */
  showing: "waiting" | "playing" | "reveal";
  now: number;
}

/** Null while no duel is being played. */
export function nextShot(shot: Shot | null, { duels, scores, showing, now }: Sight): Shot | null {
  const gap = (duel: number): number => {
    const chips = scores[duel]?.chips;
    return chips ? Math.abs(chips[0] - chips[1]) / (chips[0] + chips[1] || 1) : UNSCORED;
  };
  const live = duels.flatMap(({ number, screen, over }): Shot[] =>
    screen && !over ? [{ duel: number, secret: screen, since: now, busyAt: now }] : [],
  );
  const [closest = null] = live.toSorted((a, b) => gap(a.duel) - gap(b.duel));
  if (!shot) return closest;
  if (showing === "reveal") return { ...shot, busyAt: now };
  const same = live.find(({ duel }) => duel === shot.duel);
  if (!same) return now - shot.busyAt < RESULT_MS ? shot : closest;
  const isBeaten = closest && gap(closest.duel) + MARGIN < gap(shot.duel);
  return isBeaten && now - shot.since >= LEAST_MS[showing]
    ? closest
    : { ...same, since: shot.since };
}
