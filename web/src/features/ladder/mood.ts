// What a character's face does. Only the round's expression knows the player's card, and the server
// chose that. Everything else follows from what the player can see for themselves.

import type { Event, Expression, Table } from "../../protocol";
import type { Scene } from "../../table/game";
import type { Talk } from "./duelTexts";

export type Mood = Expression | "tense" | "pleased" | "sorry";
/** Towards the amount on the dial. */
export type Stance = "easy" | "keen" | "startled";

/** Shares of a starting stack. */
const [KEEN_FROM, STARTLED_FROM] = [0.15, 0.4];
/** A pot worth a remark, as such a share. */
const TALK_FROM = 0.25;

export function moodOf(table: Table, scene: Scene | null): Mood {
  if (scene?.suspense) return "tense";
  const winners = scene ? table.events.flatMap(winnersIn) : table.result?.winners;
  if (!winners) return table.challenge?.expression ?? "calm";
  if (winners.length !== 1) return "calm";
  return winners[0] === table.you ? "sorry" : "pleased";
}

const winnersIn = (event: Event): number[] => (event.kind === "round_ended" ? event.winners : []);

export function stanceOf(table: Table, dialled: number | null): Stance {
  const share = (dialled ?? 0) / table.room.settings.chips;
  return share >= STARTLED_FROM ? "startled" : share >= KEEN_FROM ? "keen" : "easy";
}

export function remarkOf(table: Table, mood: Mood, stance: Stance, talk: Talk): string | null {
  if (mood === "pleased" || mood === "sorry") {
    if (table.phase === "over") return mood === "pleased" ? talk.winner : talk.loser;
    const isBig = table.pot >= table.room.settings.chips * TALK_FROM;
    return isBig ? (talk[mood][table.round % 2] ?? null) : null;
  }
  if (stance === "startled") return talk.startled;
  const isUntouched = table.to_act !== null && table.seats.every((seat) => seat.bet === 0);
  return table.round === 1 && isUntouched ? talk.hello : null;
}
