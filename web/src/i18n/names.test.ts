import { expect, test } from "vitest";
import { language } from ".";
import { bare, listNames, plain, say } from "./names";

const [rose, ali] = [{ nickname: "Rose" }, { nickname: "7 علي" }];

test("a phrase keeps its names apart, and each run of words whole", () => {
  expect(say`${say`${rose} beats`} ${ali} by ${0}.`.props.parts).toEqual([
    "",
    rose,
    " beats ",
    ali,
    " by 0.",
  ]);
});

test("as a string, only a right-to-left name is isolated, and only if it is to be seen", () => {
  const sentence = say`${rose} beats ${ali}.`;
  expect(bare(sentence)).toBe("Rose beats 7 علي.");
  expect(plain(sentence)).toBe("Rose beats \u20687 علي\u2069.");
});

test("the server's names follow the language, and a person's does not", () => {
  const names = [
    { nickname: "Poppy Bot" },
    { nickname: "Bot 1", bot: "easy", player: null },
    { nickname: "Bot 2", bot: "easy", player: "7f" },
  ];
  language.value = "ko";
  expect(bare(listNames(names))).toBe("뽀삐봇, 봇 1, Bot 2");
  language.value = "en";
  expect(bare(listNames(names))).toBe("Poppy Bot, Bot 1 and Bot 2");
  expect(bare(listNames([rose]))).toBe("Rose");
});
