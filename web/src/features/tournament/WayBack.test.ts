import { expect, test } from "vitest";
import type { RunningTournament } from "../../protocol";
import { toFollow } from "./WayBack";

const own: RunningTournament = { id: "a", name: "", phase: "open", is_organiser: true };
const entered: RunningTournament = { ...own, is_organiser: false };
const begun: RunningTournament = { ...own, phase: "swiss" };

test("the main page follows the tournament in which a duel can open soonest", () => {
  expect(toFollow([own, entered, begun])).toBe(begun);
  expect(toFollow([own, entered])).toBe(entered);
  expect(toFollow([own])).toBeUndefined();
});
