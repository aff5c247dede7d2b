import { defineTexts } from "../../i18n";
import { type Named, type Phrase, say } from "../../i18n/names";
import type { Character } from "../../protocol";

/** None of it depends on a hidden card. */
export interface Talk {
  hello: string;
  /** At a large amount on the dial. */
  startled: string;
  /** After a round, in turn. */
  pleased: [string, string];
  sorry: [string, string];
  /** After the game. */
  winner: string;
  loser: string;
}

interface Texts {
  face(name: Named, does: string): Phrase;
  inRound(round: number, face: Phrase): Phrase;
  moods: Record<"tense" | "pleased" | "sorry", string>;
  theTell: string;
  record(shown: number, right: number): string;
  allBeaten: string;
  allStars: string;
  newStars(count: number): string;
  nextStar(star: string): string;
  starWith(name: Named, star: string): Phrase;
  next(name: Named): Phrase;
  talk: Record<Character, Talk>;
}

export const t = defineTexts<Texts>(
  {
    face: (name, does) => say`${name} ${does}`,
    inRound: (round, face) => say`Round ${round}: ${face}.`,
    moods: { tense: "holds its breath", pleased: "is delighted", sorry: "is crestfallen" },
    theTell: "The tell",
    record: (shown, right) =>
      shown > 0 ? `True in this game: ${right} of ${shown}.` : "It never showed in this game.",
    allBeaten: "You have beaten all six.",
    allStars: "You have all 18 stars.",
    newStars: (count) => (count > 1 ? `${count} new stars!` : "New star!"),
    nextStar: (star) => `Next star: ${star}`,
    starWith: (name, star) => say`Next star: ${name}, ${star}`,
    next: (name) => say`Next: ${name}`,
    talk: {
      poppy: {
        hello: "Ooh, I can see your card!",
        startled: "That many? Can I still look?",
        pleased: ["Mine? All mine?", "Best game ever!"],
        sorry: ["Aw. Throw another!", "I just wanted to see."],
        winner: "I won? I won! Again!",
        loser: "How did you know? Was it my face?",
      },
      bruno: {
        hello: "Small bets are for cubs.",
        startled: "Now that’s a bet.",
        pleased: ["Push them over here.", "Still hungry."],
        sorry: ["Grr. Luck.", "I lent you those."],
        winner: "Come back when you’re bigger.",
        loser: "I’m going back to sleep.",
      },
      tori: {
        hello: "Forty cards. I’ve checked twice.",
        startled: "Eek! Must you?",
        pleased: ["Oh! Sorry. Thank you.", "The count was right."],
        sorry: ["I knew it, I knew it.", "That was too loud."],
        winner: "Is it over? Can I look?",
        loser: "I kept so still. Didn’t I?",
      },
      otto: {
        hello: "Take your time. I shall take mine.",
        startled: "A bold thesis.",
        pleased: ["As calculated.", "Do take notes."],
        sorry: ["An outlier.", "I must check my figures."],
        winner: "Class dismissed.",
        loser: "Full marks. How irritating.",
      },
      miho: {
        hello: "You can trust this face.",
        startled: "My, how brave.",
        pleased: ["You believed me? Sweet.", "A gift? For me?"],
        sorry: ["I meant to do that.", "Keep them warm for me."],
        winner: "Never trust a smile, darling.",
        loser: "Caught by the tail.",
      },
      zero: {
        hello: "Look all you like.",
        startled: "Amount noted.",
        pleased: ["Expected.", "Your habits are useful."],
        sorry: ["Within tolerance.", "Updating."],
        winner: "Run it again?",
        loser: "Result verified. Well played.",
      },
    },
  },
  {
    face: (name, does) => say`${name}: ${does}`,
    inRound: (round, face) => say`${round}라운드, ${face}.`,
    moods: { tense: "숨죽임", pleased: "신남", sorry: "시무룩" },
    theTell: "표정의 비밀",
    record: (shown, right) =>
      shown > 0 ? `이번 판엔 ${shown}번 중 ${right}번 맞았어요.` : "이번 판엔 나오지 않았어요.",
    allBeaten: "여섯 상대를 모두 이겼어요.",
    allStars: "별 18개를 모두 모았어요.",
    newStars: (count) => `별 ${count}개 획득!`,
    nextStar: (star) => `다음 별: ${star}`,
    starWith: (name, star) => say`다음 별: ${name}, ${star}`,
    next: (name) => say`다음 상대: ${name}`,
    talk: {
      poppy: {
        hello: "우와, 카드 다 보인다! 티 안 낼게!",
        startled: "그렇게 많이? 그래도 궁금한데!",
        pleased: ["내 거야? 다 내 거?", "너무 재밌다, 멍!"],
        sorry: ["낑… 한 번 더!", "그냥 보고 싶었어."],
        winner: "이겼다! 또 하자, 또!",
        loser: "어떻게 알았어? 얼굴에 써 있었어?",
      },
      bruno: {
        hello: "쪼잔하게 걸 거면 일어나.",
        startled: "그래, 그 정도는 걸어야지.",
        pleased: ["이리 밀어.", "아직 배고프다."],
        sorry: ["크릉. 운 좋네.", "잠깐 맡긴 거다."],
        winner: "더 커서 와라.",
        loser: "겨울잠이나 자러 간다.",
      },
      tori: {
        hello: "카드는 마흔 장. 두 번 세어 봤어요.",
        startled: "히익! 꼭 그래야 해요?",
        pleased: ["앗, 죄송해요. 고마워요.", "계산이 맞았네요."],
        sorry: ["이럴 줄 알았어요.", "심장 떨어질 뻔했어요."],
        winner: "끝났어요? 눈 떠도 돼요?",
        loser: "가만히 있었는데… 아니었나요?",
      },
      otto: {
        hello: "천천히 하게. 나도 그럴 테니.",
        startled: "대담한 가설이로군.",
        pleased: ["계산대로일세.", "필기해 두게."],
        sorry: ["예외일 뿐이네.", "검산을 해 봐야겠군."],
        winner: "오늘 수업은 여기까지.",
        loser: "만점일세. 분하구먼.",
      },
      miho: {
        hello: "이 얼굴이 거짓말할 것 같아?",
        startled: "어머, 용감하네.",
        pleased: ["믿었어? 귀여워라.", "선물이야? 고마워."],
        sorry: ["일부러 져 준 거야.", "잘 갖고 있어. 곧 찾으러 갈게."],
        winner: "웃는 얼굴은 믿는 게 아니야.",
        loser: "꼬리를 밟혔네.",
      },
      zero: {
        hello: "얼마든지 보십시오.",
        startled: "금액 확인.",
        pleased: ["예상 범위입니다.", "습관이 참고가 됩니다."],
        sorry: ["오차 범위입니다.", "갱신 중."],
        winner: "다시 실행할까요?",
        loser: "결과 검증 완료. 훌륭합니다.",
      },
    },
  },
);
