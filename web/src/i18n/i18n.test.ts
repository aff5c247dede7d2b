import { expect, test } from "vitest";
import { defineTexts, language, list } from ".";
import { type Particle, withParticle } from "./korean";
import { wordRefusal } from "./refusals";

test("texts follow the language", () => {
  const t = defineTexts({ fold: "Fold" }, { fold: "다이" });
  language.value = "ko";
  expect([t.fold, list(["가", "나"])]).toEqual(["다이", "가, 나"]);
  language.value = "en";
  expect([t.fold, list(["A", "B", "C"])]).toEqual(["Fold", "A, B and C"]);
});

test("a missing translation fails the type check", () => {
  // @ts-expect-error: tsc reports this line if the Korean is ever allowed to lack `bet`.
  const t = defineTexts({ fold: "Fold", bet: "Bet" }, { fold: "다이" });
  language.value = "ko";
  expect(t.bet).toBeUndefined();
});

test("a refusal is worded with its values, or in the server's words if its code is new", () => {
  language.value = "en";
  expect(wordRefusal({ code: "illegal_amount", message: "", min: 2, max: 9 })).toMatch("2 to 9");
  expect(wordRefusal(JSON.parse('{"code":"brand_new","message":"No."}'))).toBe("No.");
});

test.each<[string, Particle, string]>([
  ["포비", "이/가", "가"],
  ["크롱", "이/가", "이"],
  ["크롱".normalize("NFD"), "은/는", "은"],
  ["크롱!", "과/와", "과"],
  ["서울", "으로/로", "로"],
  ["부산", "으로/로", "으로"],
  ["A", "을/를", "를"],
  ["2", "이에요/예요", "예요"],
  ["3", "으로/로", "으로"],
  ["7", "으로/로", "로"],
  ["9", "이었어요/였어요", "였어요"],
  ["10", "을/를", "을"],
  ["Tom", "은/는", "은"],
  ["Mina", "은/는", "는"],
  ["Poppy", "이/가", "가"],
  ["Jane", "이/가", "이"],
  ["Bob", "을/를", "을"],
  ["Matt", "이/가", "이"],
  ["Scout", "이/가", "가"],
  ["Duke", "과/와", "와"],
  ["Google", "으로/로", "로"],
  ["GitHub", "으로/로", "로"],
  ["Discord", "으로/로", "로"],
])("%s takes the right form of %s", (word, particle, form) => {
  expect(withParticle(word, particle)).toBe(word + form);
});
