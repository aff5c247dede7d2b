import { markedAsBot } from "../../lib/names";
import { type Character, LADDER, type Tell } from "../../protocol";
import { t } from "./texts";

export const nameOf = (character: Character): string =>
  markedAsBot(LADDER.characters[character].nickname);

export const pictureOf = (character: Character): string => LADDER.characters[character].picture;

export function wordTell(character: Character, tell: Tell | null): string {
  const name = nameOf(character);
  return tell ? t.tell(name, t.does[tell.expression], tell.low) : t.noTell(name);
}
