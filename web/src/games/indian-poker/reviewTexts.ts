import { defineTexts } from "../../i18n";

export const t = defineTexts(
  {
    higher: "chance that your card was higher",
    better: "chance that your card made the better hand",
    unseen: "The cards that you had not seen",
    copies: (count: number) => `: ${count} left`,
    counted: (cards: number, tie: string) =>
      cards === 1
        ? "Only one card was left unseen, so you could have known yours."
        : `Yours was one of these ${cards} unseen cards, and ${tie} of them tie. This counts cards only, not what the bets gave away.`,
    held: "You held",
    against: (rank: string) =>
      `against ${rank === "A" ? "an ace" : rank === "8" ? "an 8" : `a ${rank}`}`,
    soundPlay: "Sound play",
    yourMove: "Your move",
    timedOut: "Your time ran out",
    mixes:
      "Costs are measured against this. It goes only by what you saw, and mixes its moves so that they give nothing away.",
  },
  {
    higher: "내 카드가 더 높을 확률",
    better: "내 족보가 더 높을 확률",
    unseen: "아직 보지 못한 카드",
    copies: (count) => `: ${count}장 남음`,
    counted: (cards, tie) =>
      cards === 1
        ? "보지 못한 카드가 한 장뿐이어서 내 카드를 알 수 있었어요."
        : `내 카드는 아직 보지 못한 이 ${cards}장 중 하나였고, 비길 확률은 ${tie}였어요. 상대의 베팅은 빼고 카드만 센 값이에요.`,
    held: "내 카드",
    against: (rank) => `상대 카드 ${rank}`,
    soundPlay: "정석대로라면",
    yourMove: "내 선택",
    timedOut: "시간 초과",
    mixes:
      "손해는 이 기준으로 따져요. 그때 보이던 것만으로 판단하고, 속을 읽히지 않도록 여러 수를 섞어서 써요.",
  },
);
