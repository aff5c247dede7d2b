import { defineTexts } from "../../i18n";
import type { MistakeKind } from "../../protocol";

type Kinds = Record<MistakeKind, [name: string, advice: string]>;

const duels = (count: number): string => (count === 1 ? "duel" : `${count} duels`);

export const t = defineTexts(
  {
    title: "Chips given up per decision",
    latest: (count: number) => `Last ${duels(count)}`,
    earlier: (count: number) => `Previous ${duels(count)}`,
    hint: "Lower is better, and luck plays no part. Only you can see this.",
    studying: "Going over your duels…",
    oldest: (count: number) => `${count} duels earlier`,
    newest: "Latest",
    byDuel: "Your recent duels, oldest first",
    duel: "Duel",
    noMistakes: "No mistakes to speak of. Well played!",
    mostCommon: (count: number, of: number) =>
      `Your most common mistake, ${count === 1 ? "once" : `${count} times`} in ${of === 1 ? "one duel" : duels(of)}`,
    kinds: {
      folded_too_soon: [
        "Folding too soon",
        "Stay in when it costs little beside the pot, or when most unseen cards beat your rival’s.",
      ],
      paid_when_beaten: [
        "Paying when you are probably beaten",
        "Fold when your rival’s card is strong or their bet is big. They can see your card.",
      ],
      raised_too_much: [
        "Raising too much",
        "Bet less, even against a weak card. Your rival sees yours, and matches a big bet mostly when you are beaten.",
      ],
      bet_too_little: [
        "Betting too little on a likely win",
        "When nearly every unseen card beats your rival’s, raise, and make them pay to stay in.",
      ],
    } as Kinds,
    example: (round: number, chips: string) =>
      `See an example: round ${round}, where it cost ${chips} chips`,
  },
  {
    title: "선택 한 번에 손해 본 칩",
    latest: (count) => `최근 1:1 대결 ${count}판`,
    earlier: (count) => `그 전 ${count}판`,
    hint: "낮을수록 좋고, 운은 빼고 따져요. 나만 볼 수 있어요.",
    studying: "지난 대결을 살펴보는 중…",
    oldest: (count) => `${count}판 전`,
    newest: "최근",
    byDuel: "최근 1:1 대결, 오래된 순",
    duel: "대결",
    noMistakes: "잘했어요! 실수라고 할 만한 선택이 없었어요.",
    mostCommon: (count, of) => `가장 잦은 실수, ${of}판에서 ${count}번`,
    kinds: {
      folded_too_soon: [
        "너무 일찍 다이하기",
        "판돈에 비해 낼 칩이 적거나, 안 나온 카드 대부분이 상대 카드를 이기면 버텨 보세요.",
      ],
      paid_when_beaten: [
        "질 것 같은데 따라가기",
        "상대 카드가 강하거나 베팅이 크면 다이하세요. 상대는 내 카드를 보고 있어요.",
      ],
      raised_too_much: [
        "너무 크게 걸기",
        "상대 카드가 약해도 작게 거세요. 상대는 내 카드를 보고, 주로 자기가 이길 때만 큰 베팅에 따라와요.",
      ],
      bet_too_little: [
        "이길 판에 너무 적게 걸기",
        "안 나온 카드가 거의 다 상대 카드를 이기면, 레이즈해서 판을 키우세요.",
      ],
    },
    example: (round, chips) => `예시 보기: 칩 ${chips}개를 손해 본 ${round}라운드`,
  },
);
