import type { Named } from "../../i18n/names";
import { type Character, LADDER } from "../../protocol";

export const nameOf = (character: Character): Named => ({
  ...LADDER.characters[character],
  bot: true,
});

export const pictureOf = (character: Character): string => LADDER.characters[character].picture;
