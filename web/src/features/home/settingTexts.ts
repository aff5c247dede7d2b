import { defineTexts } from "../../i18n";

const range = (min: number, max: number): string => `${min}–${max}`;

export const t = defineTexts(
  {
    title: (game: string) => `New ${game} room`,
    create: "Create room",
    numbers: {
      turn_seconds: "Turn time",
      chips: "Chips each",
      max_players: "Most players",
      hands: "Hands",
    },
    hints: {
      turn_seconds: (min: number, max: number) => `${range(min, max)} s; try 10–30`,
      chips: (min: number, max: number) => `${range(min, max)}; try 30–50`,
      max_players: range,
      hands: range,
    },
    within: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
    access: { listed: "List on the main page", spectators: "Allow spectators" },
    accessHints: {
      listed: "Anyone can find it and join.",
      spectators: "They see no secret card and no video.",
    },
    houseRules: "House rules",
    rules: {
      ten_penalty: "Ten penalty",
      knockout: "Knockout",
      bot_takes_over: "Bot takes over",
      casino_moves: "Casino moves",
    },
    ruleHints: {
      ten_penalty: "Folding a 10 costs 10 chips.",
      knockout: "Players with no chips drop out; the rest play on.",
      bot_takes_over: "A bot plays for anyone who leaves.",
      casino_moves: "Double and split are allowed.",
    },
  },
  {
    title: (game) => `${game} 방 만들기`,
    create: "만들기",
    numbers: {
      turn_seconds: "제한 시간",
      chips: "시작 칩",
      max_players: "최대 인원",
      hands: "판 수",
    },
    hints: {
      turn_seconds: (min, max) => `${min}~${max}초, 추천 10~30`,
      chips: (min, max) => `${min}~${max}개, 추천 30~50`,
      max_players: (min, max) => `${min}~${max}명`,
      hands: (min, max) => `${min}~${max}판`,
    },
    within: (min, max) => `${min}~${max} 사이의 정수를 입력해 주세요.`,
    access: { listed: "공개방으로 만들기", spectators: "관전 허용" },
    accessHints: {
      listed: "메인 화면에 보여서 누구나 들어올 수 있어요.",
      spectators: "관전자는 비공개 카드와 영상을 볼 수 없어요.",
    },
    houseRules: "하우스 룰",
    rules: {
      ten_penalty: "10 페널티",
      knockout: "서바이벌",
      bot_takes_over: "봇이 이어받기",
      casino_moves: "카지노 룰",
    },
    ruleHints: {
      ten_penalty: "10을 들고 다이하면 칩 10개를 내요.",
      knockout: "칩을 다 잃으면 탈락하고, 나머지는 계속해요.",
      bot_takes_over: "누가 나가면 봇이 대신 플레이해요.",
      casino_moves: "더블과 스플릿을 할 수 있어요.",
    },
  },
);
