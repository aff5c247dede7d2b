import { afterEach, expect, test } from "vitest";
import { language } from "../../i18n";
import { bare, type Named } from "../../i18n/names";
import { shortOutcome } from "./describe";
import { momentOf } from "./moment";
import { HIGH, HOLDEM, LOW } from "./ranking.testing";
import type { Reveal } from "./view";

const round = (ending: string, ranks: string, winners: number[], folded: number[] = []) =>
  ({
    ...HIGH,
    ending,
    cards: ranks.split(" ").map((rank) => (rank === "-" ? null : `${rank}S`)),
    winners,
    folded,
  }) as Reveal;

const under = (terms: object, reveal: Reveal): Reveal => ({ ...reveal, ...terms });

afterEach(() => {
  language.value = "en";
});

test.each([
  [round("fold", "2 7", [0], [1]), 0, "Bluffed with a 2", "2로 블러핑 성공"],
  [round("fold", "A 7", [0], [1]), 1, "Bluffed with an ace", "A로 블러핑 성공"],
  [round("fold", "2 10", [0], [1]), 1, "You folded a 10", "10을 들고 다이했어요"],
  [round("fold", "7 8", [0], [1]), 1, "You folded an 8", "8을 들고 다이했어요"],
  [round("fold", "7 8", [0], [1]), null, "An 8 was folded", "8이 다이했어요"],
  [round("fold", "9 3", [0], [1]), 1, "Good fold: a 3", "좋은 다이! 내 카드는 3"],
  [round("fold", "4 3", [0], [1]), 0, "A 4, unmatched", "4 앞에서 다이"],
  [round("showdown", "9 - 3 8", [0], [3]), 0, "9 beats 3", "9가 3을 이겼어요"],
  [round("showdown", "A 2", [1]), 0, "2 just beats ace", "2 대 A, 한 끗 차이"],
  [round("showdown", "5 4 10", [0], [2]), 0, "A 10 was folded", "10이 다이했어요"],
  [round("tie", "5 5 2", [0, 1]), 2, "5 meets 5", "5 대 5"],
  [under(LOW, round("showdown", "A 9", [0])), 0, "Ace beats 9", "A가 9를 이겼어요"],
  [under(LOW, round("fold", "9 3", [0], [1])), 0, "Bluffed with a 9", "9로 블러핑 성공"],
  [under(LOW, round("fold", "2 10", [0], [1])), 1, "Good fold: a 10", "좋은 다이! 내 카드는 10"],
  [under(HOLDEM, round("showdown", "4 10", [0])), 0, "Pair beats 10", "페어가 10을 이겼어요"],
  [
    under(HOLDEM, round("showdown", "5 4", [0])),
    0,
    "The higher pair wins",
    "더 높은 페어가 이겼어요",
  ],
  [
    under(HOLDEM, round("fold", "7 3", [0], [1])),
    1,
    "You folded a straight",
    "스트레이트를 들고 다이했어요",
  ],
])("round %# has its line", (reveal, you, english, korean) => {
  expect(momentOf(reveal, you)).toBe(english);
  language.value = "ko";
  expect(momentOf(reveal, you)).toBe(korean);
});

test("a split pot's line has the amount and no names", () => {
  const nameOf = (seat: number): Named => ({ nickname: `Player ${seat}` });
  const line = (reveal: Reveal): string => bare(shortOutcome({ ...reveal, pot: 4 }, nameOf));
  expect(line(round("split", "8 8", [0, 1]))).toBe("The pot of 4 is split");
  expect(line(round("fold", "8 3", [1], [0]))).toBe("Player 1 takes 4");
});
