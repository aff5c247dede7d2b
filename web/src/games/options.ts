// A game's options as the server declares them, joined with their words.

import { defineTexts } from "../i18n";
import { t as site } from "../i18n/site";
import type { GameKind, HouseRules, Settings } from "../protocol";
import type { CommonNumber, NumberWords, RuleWords, Spec } from "../table/game";
import { games } from ".";

const common = defineTexts<Record<CommonNumber, NumberWords>>(
  {
    turn_seconds: {
      label: "Turn time",
      hint: (min, max) => `${min}–${max} s; try 10–30`,
      tag: (seconds) => (seconds ? `${seconds} s a turn` : "No clock"),
    },
    chips: {
      label: "Chips each",
      hint: (min, max) => `${min}–${max}; try 30–50`,
      tag: (count) => site.chips(count),
    },
    max_players: { label: "Most players", hint: (min, max) => `${min}–${max}`, tag: null },
  },
  {
    turn_seconds: {
      label: "제한 시간",
      hint: (min, max) => `${min}~${max}초, 추천 10~30`,
      tag: (seconds) => (seconds ? `제한 시간 ${seconds}초` : "시간제한 없음"),
    },
    chips: {
      label: "시작 칩",
      hint: (min, max) => `칩 ${min}~${max}개, 추천 30~50`,
      tag: (count) => site.chips(count),
    },
    max_players: { label: "최대 인원", hint: (min, max) => `${min}~${max}명`, tag: null },
  },
);

export const isCommon = ({ name }: NumberOption): boolean => Object.hasOwn(common, name);

export type NumberOption = Spec["numbers"][number] & NumberWords;
export type HouseRule = Spec["house_rules"][number] & RuleWords;

// `defineGame` has checked that each name below has its words.

/** In the order of the form. */
export function numbersOf(game: GameKind): NumberOption[] {
  const { spec, texts } = games[game];
  const words: Record<string, NumberWords> = { ...common, ...texts.numbers };
  return spec.numbers.map((option) => ({ ...option, ...(words[option.name] as NumberWords) }));
}

export function houseRulesOf(game: GameKind): HouseRule[] {
  const { spec, texts } = games[game];
  return spec.house_rules.map((rule) => ({
    ...rule,
    ...(texts.houseRules[rule.name] as RuleWords),
  }));
}

export function numberTags(settings: Settings): string[] {
  return numbersOf(settings.game).flatMap(
    ({ name, tag }) => tag?.(Number(settings[name as keyof Settings])) ?? [],
  );
}

export function houseRulesOn(settings: Settings): HouseRule[] {
  return houseRulesOf(settings.game).filter(
    ({ name }) => settings.house_rules[name as keyof HouseRules],
  );
}
