import { expect, test } from "vitest";
import { countOuts } from "./odds";

test("the cards that beat the rival's are counted without those already seen", () => {
  expect(countOuts("AS", [])).toEqual({ unseen: 39, higher: 36 });
  expect(countOuts("10H", [])).toEqual({ unseen: 39, higher: 0 });
  expect(countOuts("7C", ["10D", "7S", "AH", "8H"])).toEqual({ unseen: 35, higher: 10 });
});
