import { replaceNames } from "../lib/names";
import { LADDER } from "../protocol";
import { language } from ".";

const BY_NICKNAME = new Map<string, string>(
  Object.values(LADDER.characters).map(({ nickname, korean }) => [nickname, korean]),
);

/** The text with each character's name in the player's language. */
export function withLocalNames(text: string): string {
  return replaceNames(text, (name) => {
    const korean = BY_NICKNAME.get(name);
    return korean && language.value === "ko" ? korean : name;
  });
}
