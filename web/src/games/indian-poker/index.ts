import { defineTexts } from "../../i18n";
import { defineGame } from "../../table/game";
import type { PokerView } from "./view";

export const indianPoker = defineGame<PokerView>({
  kind: "indian-poker",
  texts: defineTexts(
    {
      name: "Indian Poker",
      tagline: "Your card is on your forehead. Read their faces.",
      numbers: {},
      houseRules: {
        ten_penalty: { label: "Ten penalty", hint: "Folding a 10 costs 10 chips." },
        knockout: { label: "Knockout", hint: "Players with no chips drop out; the rest play on." },
        bot_takes_over: { label: "Bot takes over", hint: "A bot plays for anyone who leaves." },
      },
    },
    {
      name: "인디언 포커",
      tagline: "내 카드는 이마 위에. 상대의 표정을 읽어 보세요.",
      numbers: {},
      houseRules: {
        ten_penalty: { label: "10 페널티", hint: "10을 들고 다이하면 칩 10개를 내요." },
        knockout: { label: "서바이벌", hint: "칩을 다 잃으면 탈락하고, 나머지는 계속해요." },
        bot_takes_over: { label: "봇이 이어받기", hint: "누가 나가면 봇이 대신 플레이해요." },
      },
    },
  ),
  tile: { cards: [null, "10H"], bold: true, cloth: "var(--felt)" },
  loadGameplay: async () => (await import("./gameplay")).gameplay,
  loadDealCheck: async () => (await import("./dealCheck")).dealCheck,
  loadRules: async () => (await import("./Rules")).Rules,
  guide: {
    texts: defineTexts(
      { offer: "Learn Indian Poker in a minute" },
      { offer: "1분 만에 인디언 포커 배우기" },
    ),
    // A short game, with time to read the coach.
    settings: { turn_seconds: 120, chips: 15 },
    loadCoach: async () => (await import("./Coach")).Coach,
  },
  review: { players: 2, loadPanels: async () => (await import("./Review")).Review },
});
