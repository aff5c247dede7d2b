// What a win shows. The main page fetches it only for someone who has won.

import "./won.css";
import { defineTexts } from "../../i18n";
import { who } from "../../i18n/korean";
import { type Named, type Phrase, say } from "../../i18n/names";
import type { Character, Expression, Rung, Star, Tell } from "../../protocol";
import { duelRules } from "../../room/open";
import { nameOf } from "./character";

interface Texts {
  stars: Record<Star, string>;
  won: string;
  left: string;
  /** Each finishes a sentence about a character. */
  does: Record<Expression, string>;
  tell(name: Named, does: string, card: string): Phrase;
  plain: Record<"low" | "high", string>;
  holdem: Record<"low" | "high", string>;
  noTell(name: Named): Phrase;
}

export const t = defineTexts<Texts>(
  {
    stars: { win: "A win", tv_rules: "TV rules", holdem: "Hold'em" },
    won: "Star won:",
    left: "Star to win:",
    does: {
      calm: "keeps a straight face",
      grin: "grins",
      glance: "glances aside",
      twitch: "twitches an ear",
      pause: "pauses, eyes closed",
      frown: "frowns",
    },
    tell: (name, does, card) => say`When ${name} ${does}, your card is probably ${card}.`,
    plain: { low: "low (A to 5)", high: "high (6 to 10)" },
    holdem: { low: "among the round’s five weakest", high: "among the round’s five strongest" },
    noTell: (name) => say`${name} has no tell. That face is pure chance.`,
  },
  {
    stars: { win: "승리", tv_rules: "방송 룰", holdem: "홀덤" },
    won: "받은 별:",
    left: "남은 별:",
    does: {
      calm: "무표정",
      grin: "씩 웃기",
      glance: "곁눈질",
      twitch: "귀 쫑긋",
      pause: "눈 감고 뜸 들이기",
      frown: "찡그리기",
    },
    tell: (name, does, card) =>
      say`${who(name)}의 버릇은 ‘${does}’. 이럴 땐 내 카드가 대개 ${card}.`,
    plain: { low: "낮아요(A~5)", high: "높아요(6~10)" },
    holdem: {
      low: "그 라운드의 약한 다섯 숫자 중 하나예요",
      high: "그 라운드의 강한 다섯 숫자 중 하나예요",
    },
    noTell: (name) => say`${who(name)}의 표정에는 아무 단서도 없어요. 전부 무작위예요.`,
  },
);

export function wordTell(character: Character, tell: Tell | null, isHoldem: boolean): Phrase {
  const name = nameOf(character);
  if (!tell) return t.noTell(name);
  const cards = isHoldem ? t.holdem : t.plain;
  return t.tell(name, t.does[tell.expression], tell.low ? cards.low : cards.high);
}

/** A character's three stars, each with what earns it. */
export function Stars({ won, fresh = [] }: { won: Star[]; fresh?: Star[] }) {
  return (
    <span class="stars">
      {(Object.keys(t.stars) as Star[]).map((star) => (
        <span key={star} data-won={won.includes(star)} data-fresh={fresh.includes(star)}>
          <span role="img" aria-label={won.includes(star) ? t.won : t.left}>
            {won.includes(star) ? "★" : "☆"}
          </span>{" "}
          {t.stars[star]}
        </span>
      ))}
    </span>
  );
}

export function Won({ character, stars, tell }: Rung) {
  return (
    <>
      {wordTell(character, tell, duelRules.holdem.value)} <Stars won={stars} />
    </>
  );
}
