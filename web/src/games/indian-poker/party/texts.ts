import { defineTexts } from "../../../i18n";
import { who, withParticle } from "../../../i18n/korean";
import { type Named, say } from "../../../i18n/names";

export const t = defineTexts(
  {
    freshStack: (name: Named, chips: number) =>
      say`${name} is short and gets ${chips} more chips, which do not add to their score.`,
    guessYourCard: "What did you fold? Take one guess.",
    guesses: (name: Named, rank: string) => say`${name} guesses their card: ${rank}.`,
    shuffled: "All 40 cards are shuffled again. Counting starts afresh.",
    standing: (round: number, rounds: number, score: string) =>
      `Round ${round} of ${rounds}. Your score is ${score}.`,
    played: (round: number) => `Round ${round} was the last.`,
    leave: "The others play on. Your score stays, and you can come back to your seat.",
  },
  {
    freshStack: (name, chips) =>
      say`${who(name, "이/가")} 밑천이 모자라 칩 ${chips}개를 새로 받아요. 받은 칩은 점수에 들어가지 않아요.`,
    guessYourCard: "내 카드는 뭘까요? 한번 맞혀 보세요.",
    guesses: (name, rank) =>
      say`${who(name, "이/가")} 자기 카드를 ${withParticle(rank, "으로/로")} 예상했어요.`,
    shuffled: "카드 40장을 다시 섞었어요. 나온 카드는 처음부터 다시 세요.",
    standing: (round, rounds, score) => `${rounds}라운드 중 ${round}라운드, 내 점수 ${score}점.`,
    played: (round) => `${round}라운드가 마지막이었어요.`,
    leave: "남은 사람들은 계속해요. 내 점수는 그대로 남고, 다시 자리로 돌아올 수 있어요.",
  },
);
