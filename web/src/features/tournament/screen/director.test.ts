import { expect, test } from "vitest";
import type { TournamentDuel } from "../../../protocol";
import { nextShot, type Shot, type Sight } from "./director";

type Standing = [number, number] | "unscored" | "over";

function sight(seconds: number, standings: Standing[], showing: Sight["showing"] = "playing") {
  const duels = standings.map(
    (it, number) => ({ number, over: it === "over", screen: `s${number}` }) as TournamentDuel,
  );
  const scores = standings.flatMap((chips, duel) =>
    Array.isArray(chips) ? [[duel, { chips }]] : [],
  );
  return { duels, scores: Object.fromEntries(scores), showing, now: seconds * 1000 };
}

const onFirst: Shot = { duel: 0, secret: "s0", since: 0, busyAt: 0 };
const LEVEL: Standing = [30, 30];
const ROUT: Standing = [55, 5];

test("it opens on the closest duel that is known to have begun", () => {
  expect(nextShot(null, sight(0, ["unscored", ROUT, [28, 32], "over"]))?.secret).toBe("s2");
  expect(nextShot(null, sight(0, ["unscored", ROUT]))?.duel).toBe(1);
  expect(nextShot(null, sight(0, ["over"]))).toBeNull();
});

test("it cuts only after a while, and only to a duel that is clearly closer", () => {
  const stayed = nextShot(onFirst, sight(39, [ROUT, LEVEL]));
  expect(stayed?.duel).toBe(0);
  expect(nextShot(stayed, sight(40, [ROUT, LEVEL]))).toMatchObject({ duel: 1, since: 40_000 });
  expect(nextShot(onFirst, sight(600, [[32, 28], LEVEL]))?.duel).toBe(0);
});

test("it soon leaves a duel whose players have not come", () => {
  expect(nextShot(onFirst, sight(5, ["unscored", ROUT], "waiting"))?.duel).toBe(1);
});

test("it sees a reveal out, and then the result", () => {
  expect(nextShot(onFirst, sight(100, [ROUT, LEVEL], "reveal"))?.duel).toBe(0);
  const revealed = nextShot(onFirst, sight(100, ["over", LEVEL], "reveal"));
  expect(nextShot(revealed, sight(105, ["over", LEVEL]))?.duel).toBe(0);
  expect(nextShot(revealed, sight(106, ["over", LEVEL]))?.duel).toBe(1);
});

test("it follows a duel into a new room", () => {
  expect(nextShot({ ...onFirst, secret: "old" }, sight(1, [ROUT]))?.secret).toBe("s0");
});
