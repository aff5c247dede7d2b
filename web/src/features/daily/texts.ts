import { defineTexts, language } from "../../i18n";
import { particleAfter } from "../../i18n/korean";
import { dateOf } from "./days";

export const dateWords = (day: number): string =>
  new Date(dateOf(day)).toLocaleDateString(language.value, { dateStyle: "long", timeZone: "UTC" });

export const t = defineTexts(
  {
    steps: "The five decisions",
    step: (n: number, right: boolean | undefined) =>
      `Decision ${n}${right === undefined ? "" : right ? ": right" : ": wrong"}`,
    yourMove: "Your move?",
    earlier: "An earlier day, so it does not count for your streak.",
    stillCounts: "Begun before midnight, so it still counts.",
    right: "Right!",
    wrong: "Not this time.",
    bestIs: (move: string) => `The best move is ${move}.`,
    costs: (move: string, chips: string) =>
      `${move} gives up ${chips} ${chips === "1" ? "chip" : "chips"} on average.`,
    best: "Best",
    yours: "Yours",
    next: "Next",
    toResult: "See your result",
    score: (right: number) => `${right} of 5 right`,
    streak: (days: number) => `${days}-day streak`,
    line: (site: string, day: number) => `${site} daily five #${day}`,
    copy: "Copy result",
    copied: "Copied",
    copyByHand: "It is selected. Copy it from there.",
    share: "Share",
    nextIn: (hours: number, minutes: number) =>
      `The next five come in ${hours > 0 ? `${hours} h ` : ""}${minutes} min.`,
    toToday: "Play today’s five",
    playGame: "Play a real game",
    dayBefore: "The day before",
    onThisDevice:
      "Your streak is kept in this browser. Sign in on the main page to keep it on every device.",
    notYet: (date: string) => `The five for ${date} are not out yet. Come back on that day.`,
    tooEarly: (date: string) => `The daily five began on ${date}. There are none before that.`,
    noDate: "That is not a date. An earlier day’s address looks like /daily/2027-01-31.",
  },
  {
    steps: "다섯 문제",
    step: (n, right) => `${n}번 문제${right === undefined ? "" : right ? ": 정답" : ": 오답"}`,
    yourMove: "어떻게 할까요?",
    earlier: "지난 문제라서 연속 기록에는 들어가지 않아요.",
    stillCounts: "자정 전에 시작해서 연속 기록에 들어가요.",
    right: "정답이에요!",
    wrong: "아쉬워요.",
    bestIs: (move) => `가장 좋은 선택은 ‘${move}’${particleAfter(move, "이에요/예요")}.`,
    costs: (move, chips) =>
      `내가 고른 ‘${move}’${particleAfter(move, "은/는")} 평균 칩 ${chips}개 손해예요.`,
    best: "최선",
    yours: "내 선택",
    next: "다음 문제",
    toResult: "결과 보기",
    score: (right) => `5문제 중 ${right}문제 정답`,
    streak: (days) => `연속 ${days}일째`,
    line: (site, day) => `${site} 오늘의 다섯 문제 #${day}`,
    copy: "결과 복사",
    copied: "복사했어요",
    copyByHand: "결과를 선택해 두었어요. 직접 복사해 주세요.",
    share: "공유",
    nextIn: (hours, minutes) =>
      `다음 문제는 ${hours > 0 ? `${hours}시간 ` : ""}${minutes}분 뒤에 나와요.`,
    toToday: "오늘 문제 풀기",
    playGame: "실제 게임 하러 가기",
    dayBefore: "전날 문제",
    onThisDevice:
      "연속 기록은 이 브라우저에 저장돼요. 첫 화면에서 로그인하면 다른 기기에서도 이어져요.",
    notYet: (date) => `${date} 문제는 아직 나오지 않았어요. 그날 다시 와 주세요.`,
    tooEarly: (date) => `오늘의 다섯 문제는 ${date}에 시작했어요. 그 전 문제는 없어요.`,
    noDate: "날짜를 읽을 수 없어요. 지난 문제의 주소는 /daily/2027-01-31처럼 써요.",
  },
);
