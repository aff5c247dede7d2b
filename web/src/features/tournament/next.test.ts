import { expect, test } from "vitest";
import type { EntrantStatus, Tournament, TournamentDuel } from "../../protocol";
import { roundName } from "./boardTexts";
import { bracketOf } from "./field";
import { partIn, waitIn } from "./next";

/** `players` is a letter for each. `end` is the winner's, `=` for a draw or `-` if both lost. */
const duel = (round: number, players: string, end?: string): TournamentDuel => ({
  number: 0,
  round,
  players: [...players],
  winner: end && players.includes(end) ? end : null,
  drawn: end === "=",
  over: end !== undefined,
  corrected: false,
  code: null,
  game: null,
});

/** As `a` sees it: two Swiss rounds, and then the best four. */
function night(more: Partial<Tournament>, status: EntrantStatus | null = "playing"): Tournament {
  const standings = [...(status ? "abcde" : "bcde")].map((player) => ({
    player,
    nickname: player,
    status: player === "a" ? status : "playing",
  }));
  const plan = { swiss_rounds: 2, knockout_players: 4 };
  const usual = { you: "a", phase: "swiss", round: 1, entry_open: true, duels: [], held: false };
  return { ...usual, next_round_in_ms: null, plan, standings, ...more } as Tournament;
}

test("before the start, an entrant waits and a visitor may join unless entry is closed", () => {
  const open = { phase: "open", round: 0 } as const;
  expect([partIn(night(open)), waitIn(night(open))]).toEqual([{ is: "entered" }, { for: "start" }]);
  expect(partIn(night(open, null))).toEqual({ is: "visitor", mayJoin: true });
  expect(partIn(night({ ...open, entry_open: false }, null))).toMatchObject({ mayJoin: false });
});

test.each([
  ["ba", undefined, { is: "duelling", opponent: { player: "b" } }],
  ["ab", "a", { is: "between", outcome: "won", opponent: { player: "b" }, next: null }],
  ["ab", "b", { outcome: "lost" }],
  ["ab", "=", { outcome: "drawn" }],
  ["ab", "-", { outcome: "lost" }],
  ["a", "a", { outcome: "bye", opponent: null }],
  ["bc", undefined, { is: "late" }],
])("this round's duel says how it goes: %s, %s", (players, end, part) => {
  const duels = [duel(1, "ae", "a"), duel(2, players, end)];
  expect(partIn(night({ round: 2, duels }))).toMatchObject(part);
});

test("someone who withdrew may return only while a Swiss round remains", () => {
  const mayJoin = (round: number) => partIn(night({ round }, "withdrawn"));
  expect([1, 2].map(mayJoin)).toMatchObject([{ mayJoin: true }, { mayJoin: false }]);
  expect(partIn(night({}, "removed"))).toEqual({ is: "removed" });
});

test("everyone waits for the duels, and then for the countdown or the hold", () => {
  const playing = [duel(1, "ab", "a"), duel(1, "cd"), duel(1, "e", "e")];
  expect(waitIn(night({ duels: playing, held: true }))).toEqual({ for: "duels", count: 1 });
  const ended = { duels: [duel(1, "ab", "a")], next_round_in_ms: 9000 };
  expect(waitIn(night(ended))).toEqual({ for: "round", ms: 9000 });
  expect(waitIn(night({ ...ended, held: true }))).toEqual({ for: "hold", ms: 9000 });
});

test("a knockout's draw is played again in its place, and the winner is told who is next", () => {
  const drawn = [duel(3, "ad", "="), duel(3, "bc", "c")];
  const semis = (end?: string) =>
    night({ phase: "knockout", round: 3, duels: [...drawn, duel(3, "da", end)] });
  expect(partIn(semis())).toMatchObject({ is: "duelling", opponent: { player: "d" } });
  expect(partIn(semis("a"))).toMatchObject({ outcome: "won", next: { player: "c" } });
  const names = bracketOf(semis()).map(({ ties }) => ties.map(({ players }) => players.join("")));
  expect(names).toEqual([["da", "bc"], ["c"]]);
  expect([2, 3, 4].map((round) => roundName(semis(), round))).toEqual([
    "Swiss round 2 of 2",
    "Semi-finals",
    "Final",
  ]);
});
