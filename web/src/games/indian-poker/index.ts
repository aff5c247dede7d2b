import { defineTexts } from "../../i18n";
import { defineGame } from "../../table/game";
import type { PokerView } from "./view";

export const tenPenalty = {
  en: {
    label: "Ten penalty",
    hint: "Folding a 10 costs 10 chips. In Hold'em, folding a straight or triple does.",
  },
  ko: {
    label: "10 페널티",
    hint: "10(홀덤에서는 스트레이트나 트리플)을 들고 다이하면 칩 10개를 내요.",
  },
};

export const holdem = {
  en: { label: "Hold'em", hint: "Your card and two shared ones make a pair, straight or triple." },
  ko: { label: "홀덤", hint: "내 카드와 공유 카드 두 장으로 페어, 스트레이트, 트리플을 만들어요." },
};

export const indianPoker = defineGame<PokerView>({
  kind: "indian-poker",
  texts: defineTexts(
    {
      name: "Indian Poker",
      numbers: {},
      houseRules: {
        holdem: holdem.en,
        ten_penalty: tenPenalty.en,
        knockout: { label: "Knockout", hint: "Players with no chips drop out; the rest play on." },
        bot_takes_over: { label: "Bot takes over", hint: "A bot plays for anyone who leaves." },
      },
    },
    {
      name: "인디언 포커",
      numbers: {},
      houseRules: {
        holdem: holdem.ko,
        ten_penalty: tenPenalty.ko,
        knockout: { label: "서바이벌", hint: "칩을 다 잃으면 탈락하고, 나머지는 계속해요." },
        bot_takes_over: { label: "봇이 이어받기", hint: "누가 나가면 봇이 대신 플레이해요." },
      },
    },
  ),
  tile: { cards: [null, "10H"], bold: true, cloth: "var(--felt)" },
  group: {
    format: "indian-poker-party",
    texts: defineTexts(
      {
        moved: "Changed to Party, which suits three or more. Classic is under More options.",
        stay: {
          label: "Classic for three or more",
          hint: "One deck. An empty stack or a leaver ends the game for everyone.",
        },
      },
      {
        moved: "3명부터는 파티가 어울려서 파티로 바꿨어요. 클래식은 ‘옵션 더 보기’에 있어요.",
        stay: {
          label: "3명 이상도 클래식으로",
          hint: "카드는 한 벌만 써요. 한 명이라도 칩을 다 잃거나 나가면 게임이 끝나요.",
        },
      },
    ),
  },
  presets: [
    {
      texts: defineTexts(
        { label: "Duel", hint: "Classic for two, until a stack or the deck runs out." },
        { label: "1대1", hint: "둘이서 하는 클래식. 칩이나 카드가 떨어질 때까지 겨뤄요." },
      ),
      houseRules: { ten_penalty: false, holdem: false },
    },
    {
      texts: defineTexts(
        { label: "TV rules", hint: "A duel in which folding a 10 costs 10 chips." },
        { label: "방송 룰", hint: "10을 들고 다이하면 칩 10개를 내는 1대1이에요." },
      ),
      houseRules: { ten_penalty: true, holdem: false },
    },
    { texts: defineTexts(holdem.en, holdem.ko), houseRules: { holdem: true }, forGroups: true },
  ],
  loadGameplay: async () => (await import("./gameplay")).gameplay,
  loadDealCheck: async () => (await import("./dealCheck")).dealCheck,
  loadRules: async () => (await import("./Rules")).Rules,
  loadPuzzles: async () => (await import("./puzzles")).puzzles,
  guide: {
    texts: defineTexts(
      { offer: "Learn Indian Poker in a minute" },
      { offer: "1분 만에 인디언 포커 배우기" },
    ),
    // A short game, with time to read the coach.
    settings: { turn_seconds: 120, chips: 15 },
    loadCoach: async () => (await import("./Coach")).Coach,
  },
  review: {
    players: 2,
    loadPanels: async () => (await import("./Review")).Review,
    loadCostWords: async () => (await import("./Review")).CostWords,
  },
});
