import { defineTexts } from "../../i18n";
import type { Character } from "../../protocol";

interface Texts {
  opponent: string;
  styles: Record<Character, string>;
  stars(won: number): string;
  locked: string;
  findTheTell: string;
  tvRules: string;
  tvRulesHint(holdem: boolean): string;
}

export const t = defineTexts<Texts>(
  {
    opponent: "Opponent",
    styles: {
      poppy: "Pays to see everything, and hides nothing.",
      bruno: "Bets big, and counts nothing.",
      tori: "Counts every card, and hardly dares to raise.",
      otto: "Weighs each price with care.",
      miho: "Reads your bets. Do not trust that face.",
      zero: "Works out every round, and learns your habits.",
    },
    stars: (won) => `${won} of 3 stars`,
    locked: "beat the one before first",
    findTheTell: "It can see your card. Watch its face.",
    tvRules: "TV rules",
    tvRulesHint: (holdem) => `Folding a ${holdem ? "straight or triple" : "10"} costs 10 chips.`,
  },
  {
    opponent: "상대",
    styles: {
      poppy: "궁금하면 무조건 콜. 표정을 못 숨겨요.",
      bruno: "카드는 안 세고 크게 질러요.",
      tori: "카드를 꼼꼼히 세지만 겁이 많아요.",
      otto: "한 수 한 수 따져 보고 둬요.",
      miho: "내 베팅을 읽어요. 표정은 믿지 마세요.",
      zero: "매 라운드를 계산하고 내 버릇까지 배워요.",
    },
    stars: (won) => `별 3개 중 ${won}개`,
    locked: "앞 상대를 먼저 이겨야 해요",
    findTheTell: "상대는 내 카드를 보고 있어요. 표정을 살펴보세요.",
    tvRules: "방송 룰",
    tvRulesHint: (holdem) =>
      `${holdem ? "스트레이트나 트리플" : "10"}을 들고 다이하면 칩 10개를 내요.`,
  },
);
