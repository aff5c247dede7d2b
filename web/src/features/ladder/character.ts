import type { Named, Phrase } from "../../i18n/names";
import { type Character, LADDER, type Tell } from "../../protocol";
import { t } from "./texts";

export const nameOf = (character: Character): Named => ({
  ...LADDER.characters[character],
  bot: true,
});

export const pictureOf = (character: Character): string => LADDER.characters[character].picture;

export function wordTell(character: Character, tell: Tell | null): Phrase {
  const name = nameOf(character);
  return tell ? t.tell(name, t.does[tell.expression], tell.low) : t.noTell(name);
}
