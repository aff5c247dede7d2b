import { describe, expect, test } from "vitest";
import { language } from "../../i18n";
import { type Choice, type Point, PUZZLE_DAYS, type Puzzle, type Reason } from "../../protocol";
import { why } from "./why";

const days = Object.values(
  import.meta.glob<Puzzle[]>("../../../public/puzzles/*.json", { eager: true, import: "default" }),
);

const DECK = [..."SHDC"].flatMap((suit) =>
  "A 2 3 4 5 6 7 8 9 10".split(" ").map((it) => it + suit),
);
const rankIn = (card: string) => Number.parseInt(card, 10) || 1;
const added = ({ action }: Choice) =>
  typeof action === "object" && "bet" in action ? action.bet : 0;
const percent = (share: number) => Math.round(share * 100 + 1e-6);
const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

/** What a card makes, from the rules and not from the table's `ranking`: 3 for a triple down to 0. */
function handOf(card: string, shared: string[]) {
  const ranks = [card, ...shared].map(rankIn);
  const alike = ranks.filter((rank) => rank === ranks[0]).length;
  const inARow = ranks.some((low) => [0, 1].every((on) => ranks.includes(((low + on) % 10) + 1)));
  return alike === 3 ? 3 : inARow ? 2 : alike - 1;
}

/** Every number that a puzzle's explanation may hold, from the cards and chips on its table. */
function counted(puzzle: Puzzle, choice: Choice) {
  const { card, table, pot, bets, chips, choices } = puzzle;
  const { read, point } = choice.reason;
  const strength = (it: string) => handOf(it, table.shared) * 100 + rankIn(it);
  const unseen = DECK.filter((it) => ![card, ...table.seen, ...table.shared].includes(it));
  const better = unseen.filter((it) => strength(it) > strength(card)).length;
  const equal = unseen.filter((it) => strength(it) === strength(card)).length;
  const tens = unseen.filter((it) => rankIn(it) === 10).length;
  const toMatch = bets.reduce((owed, bet) => bet - owed, 0);
  const best = choices.find((it) => it.cost === 0) as Choice;
  const price = [toMatch, pot, percent(toMatch / (pot + toMatch))];
  const isSure = [better, equal].includes(unseen.length) || better + equal === 0;
  // What the solver gives is counted card by card in the replay crate's tests.
  const chance = [
    unseen.length,
    better,
    equal,
    percent((better + equal / 2) / unseen.length),
    read,
  ];
  const settles: Partial<Record<Point["kind"], unknown[]>> = {
    cheap: price,
    dear: [...price, puzzle.ten_penalty && tens],
    worth_a_chip: [pot],
    not_worth_a_chip: [],
    penalty: [tens, Math.min(10, chips[0])],
    ahead: [added(best)],
    bluff: [
      added(best),
      "folds" in point && point.folds,
      puzzle.ten_penalty && card.startsWith("10") && Math.min(10, chips[1]),
    ],
    too_much: [
      Math.max(...choices.map(added)),
      "if_met" in point && point.if_met >= 3 && point.if_met <= 50 && point.if_met,
    ],
    scares_off: [Math.max(...choices.map(added)), "folds" in point && point.folds],
  };
  const rank = rankIn(card) > 1 && rankIn(card);
  return [rank, ...(isSure ? [] : chance), ...(settles[point.kind] ?? [Number.NaN])].filter(
    (it) => it !== false && it !== null && it !== 0,
  );
}

test("each day has five, each with one best move, among them Hold'em and the ten penalty", () => {
  for (const five of days) {
    expect(five.map((it) => [it.table.order, it.ten_penalty].join())).toEqual([
      "high,false",
      "high,false",
      "holdem,false",
      "high,true",
      "high,false",
    ]);
    for (const { choices, table } of five) {
      expect([2, 3]).toContain(choices.length);
      expect(choices.filter((it) => it.cost < 0.5).map((it) => it.cost)).toEqual([0]);
      expect(choices.map(added).slice(0, 2)).toEqual([0, table.legal?.min]);
    }
  }
  expect(new Set(days.flat().map((it) => JSON.stringify(it))).size).toBe(PUZZLE_DAYS * 5);
});

describe.each(["en", "ko"] as const)("in %s", (chosen) => {
  test("every number in a puzzle's explanations agrees with a count of its table", () => {
    language.value = chosen;
    const wrong = days.flat().flatMap((puzzle) =>
      puzzle.choices.flatMap((choice) => {
        const text = why(choice.reason);
        // Korean writes "a ten" in digits.
        const said = numbersIn(text.replace(/(?<=장이 )10(?=인데)/, ""));
        const due = counted(puzzle, choice);
        return `${said.sort()}` === `${due.sort()}` ? [] : `${text} is due ${due}`;
      }),
    );
    expect(wrong.slice(0, 3)).toEqual([]);
  });

  // The review's next panel gives the chance of the higher card alone, which is lower.
  test("a chance that includes ties says so", () => {
    language.value = chosen;
    for (const { reason } of days.flat().flatMap((it) => it.choices)) {
      const hasTies = reason.equal > 0 && reason.equal < reason.unseen;
      expect(/worth half|무승부는 절반/.test(why(reason))).toBe(hasTies);
    }
  });

  test.each<[Point, number[]]>([
    [{ kind: "close", chips: 3, pot: 7, needs: 30 }, [3, 7, 30]],
    [{ kind: "dear", chips: 2, pot: 4, needs: 33, fined: 5 }, [2, 4, 33, 5]],
    [{ kind: "penalty", fined: 6, chips: 9 }, [6, 9]],
    [{ kind: "scares_off", chips: 26, folds: 89 }, [26, 89]],
    // A chance of 80% is no reason against a raise.
    [{ kind: "too_much", chips: 5, if_met: 80 }, [5]],
    [{ kind: "marginal" }, []],
  ])("a review of Hold'em says %o in two sentences", (point, numbers) => {
    language.value = chosen;
    const facts = { unseen: 21, better: 12, equal: 1, counted: 60, read: 31 };
    const reason: Reason = { order: "holdem", card: "8S", hand: "pair", ...facts, point };
    const text = why(reason);
    expect(numbersIn(text).sort()).toEqual([8, ...Object.values(facts), ...numbers].sort());
    expect(text.match(/\.( |$)/g)).toHaveLength(2);
  });
});
