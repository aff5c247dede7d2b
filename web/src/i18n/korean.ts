import { bare, isBot, joined, type Named, type Phrase, say } from "./names";

/** The form after a final consonant, then the form after a vowel. */
export type Particle =
  "이/가" | "은/는" | "을/를" | "과/와" | "으로/로" | "이에요/예요" | "이었어요/였어요";

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;
const DIGITS = "영일이삼사오육칠팔구";

/** `word` with the form of `particle` that its last sound takes: 포비가, 7을, Tom은. */
export const withParticle = (word: string | number, particle: Particle): string =>
  word + particleAfter(String(word), particle);

export function particleAfter(word: string, particle: Particle): string {
  const [afterConsonant = "", afterVowel = ""] = particle.split("/");
  const final = finalConsonant(word);
  const open = final === 0 || (final === RIEUL && particle === "으로/로");
  return open ? afterVowel : afterConsonant;
}

/** How a sentence names a player, with its particle: 포비 님이, but for a bot 뽀삐가 or 봇 1이. */
export function who(names: Named | Named[], particle?: Particle): Phrase {
  const titled = [names].flat().map((name) => (isBot(name) ? name : say`${name} 님`));
  const all = joined(titled, ", ");
  return particle ? say`${all}${particleAfter(bare(all), particle)}` : all;
}

function finalConsonant(word: string): number {
  const spoken = word.normalize("NFKC").replace(/[^\p{L}\p{N}]+$/u, "");
  const last = readAloud(spoken).at(-1) ?? "";
  return /[가-힣]/.test(last) ? (last.charCodeAt(0) - FIRST_SYLLABLE) % FINALS : 0;
}

/** Ends in a syllable with the final consonant that a Korean reader would say. */
function readAloud(word: string): string {
  if (/\d$/.test(word)) return DIGITS.charAt(Number(word.at(-1)));
  if (/(le?|\bR)$/.test(word) || word.endsWith("L")) return "엘";
  // A stop closes the syllable only after a short vowel: 맷 and 밥, but 스카우트.
  if (/([mn]|ng|ck|[aeiouy][mn]n?e|(^|[^aeiou])[aeiou]([ckpt])\3?|ob)$/i.test(word)) return "엔";
  return word;
}
