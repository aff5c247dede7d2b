import { replaceNames } from "../lib/names";
import { type Character, LADDER } from "../protocol";
import { language } from ".";

/** Each ends as its English name does, in a closed syllable, so both take the same particles. */
const KOREAN: Record<Character, string> = {
  poppy: "뽀삐봇",
  bruno: "브루노봇",
  tori: "토리봇",
  otto: "부엉봇",
  miho: "미호봇",
  zero: "제로봇",
};

const BY_NICKNAME = new Map<string, string>(
  Object.entries(KOREAN).map(([id, name]) => [LADDER.characters[id as Character].nickname, name]),
);

/** The text with each character's name in the player's language. */
export function withLocalNames(text: string): string {
  return replaceNames(text, (name) => {
    const korean = BY_NICKNAME.get(name);
    return korean && language.value === "ko" ? korean : name;
  });
}
