import { defineTexts } from "../i18n";

export const t = defineTexts(
  {
    you: (nickname: string) => `${nickname} (you)`,
    host: "Host",
    away: "Away",
    left: "Left",
    stack: "Chips",
    oneLess: "−1 chip",
    oneMore: "+1 chip",
    secondsLeft: (seconds: number) => `${seconds} s left`,
  },
  {
    you: (nickname) => `${nickname} (나)`,
    host: "방장",
    away: "연결 끊김",
    left: "나감",
    stack: "보유 칩",
    oneLess: "칩 −1",
    oneMore: "칩 +1",
    secondsLeft: (seconds) => `${seconds}초 남음`,
  },
);
