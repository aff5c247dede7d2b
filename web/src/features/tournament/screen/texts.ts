import { defineTexts } from "../../../i18n";
import { who } from "../../../i18n/korean";
import { type Named, say } from "../../../i18n/names";

export const t = defineTexts(
  {
    arrived: (count: number) => (count === 1 ? "1 player" : `${count} players`),
    entryClosed: "Entry is closed",
    waiting: "Taking their seats…",
    nextRoundIn: "Next round in",
    held: "A short break. Play goes on within",
    champion: (name: Named) => say`${name} is the champion`,
    noChampion: "The tournament ended with no champion",
  },
  {
    arrived: (count) => `참가자 ${count}명`,
    entryClosed: "참가 마감",
    waiting: "선수 입장 중…",
    nextRoundIn: "다음 라운드까지",
    held: "잠시 쉬어 가요. 남은 시간",
    champion: (name) => say`${who(name)} 우승!`,
    noChampion: "우승자 없이 대회가 끝났어요",
  },
);
