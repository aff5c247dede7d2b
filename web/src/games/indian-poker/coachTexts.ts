import { defineTexts } from "../../i18n";
import { withParticle } from "../../i18n/korean";

const was = (rank: string): string => withParticle(rank, "이었어요/였어요");

export const t = defineTexts(
  {
    guide: "Guide",
    step: (step: number, steps: number) => `${step}/${steps}`,
    skip: "Skip",
    gotIt: "Got it",
    order: "High card wins, and the ace is lowest.",
    opening: (rank: string) => `The bot's card is ${rank}; yours is hidden from you.`,
    likelyAhead: "It is probably higher: press +1, then Bet.",
    likelyBehind: "It is probably not higher: Fold, or Bet as a bluff.",
    facingBet: (chips: number) =>
      `The bot saw your card and bet. Match with ${chips} to turn the cards over, raise to scare it off, or fold.`,
    counting: (rank: string, higher: number, unseen: number) =>
      `Cards never come back, so count the cards seen. Of the ${unseen} that yours could be, ${higher} beat the bot's ${rank}.`,
    waiting: "The bot is looking at your card. A big bet hints that yours is low.",
    won: (rank: string) => `Your card was ${rank}, the higher one. The pot is yours.`,
    lost: (rank: string) => `Your card was ${rank}, the lower one. The bot takes the pot.`,
    tied: "The cards were equal, so neither of you takes the whole pot.",
    botFolded: (rank: string) => `The bot folded, so you win whatever you hold. It was ${rank}.`,
    youFolded: (rank: string) => `A fold costs only what you had put in. Your card was ${rank}.`,
    doneTitle: "That is the whole game.",
    done: "It ends when someone runs out of chips or the cards run out. Most chips wins.",
  },
  {
    guide: "튜토리얼",
    step: (step, steps) => `${step}/${steps}`,
    skip: "건너뛰기",
    gotIt: "알겠어요",
    order: "높은 카드가 이겨요. A가 가장 낮고 10이 가장 높아요.",
    opening: (rank) => `봇의 카드는 ${withParticle(rank, "이에요/예요")}. 내 카드는 나만 못 봐요.`,
    likelyAhead: "내 카드가 더 높을 것 같으니 +1을 누르고 베팅해 보세요.",
    likelyBehind: "이기기 어렵겠네요. 다이하거나, 블러핑해 보세요.",
    facingBet: (chips) =>
      `봇이 내 카드를 보고 베팅했어요. 칩 ${chips}개를 내고 콜하면 카드를 공개해요. 레이즈로 겁을 주거나 다이해도 돼요.`,
    counting: (rank, higher, unseen) =>
      `나온 카드는 다시 나오지 않으니 세어 보세요. 내 카드일 수 있는 ${unseen}장 중 ${higher}장이 봇의 ${withParticle(rank, "을/를")} 이겨요.`,
    waiting: "봇이 내 카드를 보고 있어요. 크게 베팅한다면 내 카드가 낮을지도 몰라요.",
    won: (rank) => `내 카드는 ${was(rank)}. 더 높으니 판돈은 내 차지예요.`,
    lost: (rank) => `내 카드는 ${was(rank)}. 더 낮아서 봇이 판돈을 가져가요.`,
    tied: "숫자가 같아서 무승부예요.",
    botFolded: (rank) => `봇이 다이해서 카드와 상관없이 이겼어요. 내 카드는 ${was(rank)}.`,
    youFolded: (rank) => `다이하면 이미 낸 칩만 잃어요. 내 카드는 ${was(rank)}.`,
    doneTitle: "이게 전부예요!",
    done: "누군가의 칩이 바닥나거나 카드가 떨어지면 끝나고, 칩이 가장 많은 사람이 이겨요.",
  },
);
