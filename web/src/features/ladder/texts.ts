import { defineTexts } from "../../i18n";
import { who } from "../../i18n/korean";
import { type Named, type Phrase, say } from "../../i18n/names";
import type { Character, Expression } from "../../protocol";

interface Texts {
  opponent: string;
  styles: Record<Character, string>;
  beaten: string;
  locked: string;
  /** Each finishes a sentence about a character. */
  does: Record<Expression, string>;
  tell(name: Named, does: string, low: boolean): Phrase;
  noTell(name: Named): Phrase;
  findTheTell: string;
  tvRules: string;
  tvRulesHint: string;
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
    beaten: "beaten",
    locked: "beat the one before first",
    does: {
      calm: "keeps a straight face",
      grin: "grins",
      glance: "glances aside",
      twitch: "twitches an ear",
      pause: "pauses, eyes closed",
      frown: "frowns",
    },
    tell: (name, does, low) =>
      say`When ${name} ${does}, your card is probably ${low ? "low (A to 5)" : "high (6 to 10)"}.`,
    noTell: (name) => say`${name} has no tell. That face is pure chance.`,
    findTheTell: "It can see your card. Watch its face.",
    tvRules: "TV rules",
    tvRulesHint: "Folding a 10 costs 10 chips.",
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
    beaten: "승리",
    locked: "앞 상대를 먼저 이겨야 해요",
    does: {
      calm: "무표정",
      grin: "씩 웃기",
      glance: "곁눈질",
      twitch: "귀 쫑긋",
      pause: "눈 감고 뜸 들이기",
      frown: "찡그리기",
    },
    tell: (name, does, low) =>
      say`${who(name)}의 버릇은 ‘${does}’. 이럴 땐 내 카드가 대개 ${low ? "낮아요(A~5)" : "높아요(6~10)"}.`,
    noTell: (name) => say`${who(name)}의 표정에는 아무 단서도 없어요. 전부 무작위예요.`,
    findTheTell: "상대는 내 카드를 보고 있어요. 표정을 살펴보세요.",
    tvRules: "방송 룰",
    tvRulesHint: "10을 들고 다이하면 칩 10개를 내요.",
  },
);
