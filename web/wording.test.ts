// The conventions of docs/frontend.md#texts, which hold across every feature and game.

import { beforeEach, expect, test } from "vitest";
import { readSources } from "./floors.ts";
import { t as deal } from "./src/features/fair/texts";
import { t as duel } from "./src/features/ladder/duelTexts";
import { betLabel, describe } from "./src/games/indian-poker/describe";
import { language } from "./src/i18n";
import { who } from "./src/i18n/korean";
import { bare, type Named } from "./src/i18n/names";
import type { Event, PokerEvent, Table } from "./src/protocol";
import { wordEvent } from "./src/room/chat/wording";
import { t as evening } from "./src/room/evening/texts";
import { t as results } from "./src/room/result/texts";
import { Log } from "./src/room/store/log";
import type { Gameplay } from "./src/table/game";

const sources = Object.entries(readSources()).filter(([path]) => !path.endsWith(".test.ts"));
const linesWith = (pattern: RegExp): string[] =>
  sources.flatMap(([path, source]) =>
    source.split("\n").flatMap((line) => (pattern.test(line) ? `${path}: ${line.trim()}` : [])),
  );

const tableOf = (...seats: object[]): Table =>
  ({ you: 0, seats, room: { rail: [] } }) as unknown as Table;
const person = (nickname: string): Named => ({ nickname, player: "7f", bot: null });
const bot = (nickname: string): Named => ({ nickname, player: null, bot: "easy" });

beforeEach(() => {
  language.value = "ko";
});

test.each([
  [person("포비"), "포비 님이"],
  [person("Bot 12"), "Bot 12 님이"],
  [{ ...person("포비"), bot: "normal" }, "포비 님이"],
  [bot("Bot 1"), "봇 1이"],
  [bot("Bot 2"), "봇 2가"],
  [bot("뽀삐"), "뽀삐가"],
  [{ nickname: "곰", player: null, bot: true }, "곰이"],
])("the seat's flag decides on 님: %o", (seat, subject) => {
  expect(bare(who(seat, "이/가"))).toBe(subject);
});

test("no text writes 님 for itself", () => {
  expect(linesWith(/님/).filter((line) => !line.includes("i18n/korean.ts"))).toEqual([]);
});

// The type check lets both of these by.
test("no nickname is shown as its string, and no template with a name lacks its tag", () => {
  const asString = /(?<!=)\{[\w.?[\]]*(?<!\bt\.)\bnickname\}/;
  const untagged = /(?<!say)`[^`]*\$\{(who|listNames)\(/;
  expect([asString, untagged].flatMap(linesWith)).toEqual([]);
});

test("the chat knows a bot that has gone, and guesses nothing about a stranger", () => {
  const log = new Log();
  log.add([], tableOf(person("포비"), bot("뽀삐")));
  const events = [
    { kind: "removed", nickname: "뽀삐" },
    { kind: "joined", nickname: "포비" },
    { kind: "joined", nickname: "크롱" },
    { kind: "game_over", cause: "played_out", winners: ["포비", "뽀삐"] },
  ] as Event[];
  log.add(
    events.map((event) => ({ event })),
    tableOf(person("포비")),
  );
  const said = log.lines.value.map(
    (line) => "event" in line && wordEvent(line.event, line.names, {} as Gameplay)?.text,
  );
  expect(said.map((text) => bare(text || ""))).toEqual([
    "방장이 뽀삐를 내보냈어요.",
    "포비 님이 들어왔어요.",
    "크롱 입장",
    "포비 님, 뽀삐 공동 승리!",
  ]);
});

test("a duel is won with 승리, and a larger game with 우승", () => {
  const winners = [bot("뽀삐")];
  expect([2, 3].map((players) => bare(results.wins(winners, players)))).toEqual([
    "뽀삐 승리",
    "뽀삐 우승",
  ]);
  expect([2, 3].map(results.youShare)).toEqual(["공동 승리예요!", "공동 우승이에요!"]);
});

test("every count of chips has its unit", () => {
  const withoutChips = /(?<!칩[이은을]? (\$\{\w+\}~)?)\$\{\w+\}개/;
  const withoutCounter = /칩 \$\{\w+\}(?![개~])/;
  expect(linesWith(withoutChips).filter((line) => !/보관|토큰|별 /.test(line))).toEqual([]);
  expect(linesWith(withoutCounter)).toEqual([]);
});

test("a count of one takes no plural in English", () => {
  language.value = "en";
  expect(duel.record(1, 1)).toBe("True in this game: 1 of 1.");
  expect(evening.tally(1, 2, 1)).toBe("1 of 2 won · +1 chip");
  expect(evening.tally(1, 2, -1)).toBe("1 of 2 won · −1 chip");
  expect(evening.tally(1, 2, 3)).toBe("1 of 2 won · +3 chips");
  expect(deal.checked(0)).toMatch("no card was dealt");
  expect(deal.checked(1)).toMatch("the card that you were shown is in place");
  expect(deal.checked(2)).toMatch("all 2 cards");
});

test.each([
  ["en", "match", 3, "Match 3", "Ann matches 3."],
  ["en", "raise", 5, "Raise +5", "Ann raises +5."],
  ["en", "raise", 20, "All in 20", "Ann is all in for 20."],
  ["ko", "match", 3, "콜 3", "Ann 님이 칩 3개를 내고 콜했어요."],
  ["ko", "raise", 5, "레이즈 +5", "Ann 님이 칩 5개를 더 내고 레이즈했어요."],
] as const)(
  "the button and the chat give one amount: %s, %s %i",
  (lang, how, chips, label, line) => {
    language.value = lang;
    const all_in = chips === 20;
    const bet: PokerEvent = { kind: "bet", seat: 0, chips, total: chips + 2, how, all_in };
    expect(betLabel(tableOf({ bet: 2, chips: 20 }, { bet: 5, chips: 9 }), chips)).toBe(label);
    expect(bare(describe(bet, () => person("Ann")) ?? "")).toBe(line);
  },
);
