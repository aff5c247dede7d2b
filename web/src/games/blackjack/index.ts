import { defineTexts } from "../../i18n";
import { defineGame } from "../../table/game";
import type { BlackjackView } from "./view";

export const blackjack = defineGame<BlackjackView>({
  kind: "blackjack",
  texts: defineTexts(
    {
      name: "Blackjack",
      numbers: {
        hands: {
          label: "Hands",
          hint: (min: number, max: number) => `${min}–${max}`,
          tag: (count: number) => (count === 1 ? "1 hand" : `${count} hands`),
        },
      },
      houseRules: {
        casino_moves: { label: "Casino moves", hint: "Double and split are allowed." },
      },
    },
    {
      name: "블랙잭",
      numbers: {
        hands: {
          label: "판 수",
          hint: (min, max) => `${min}~${max}판`,
          tag: (count) => `${count}판`,
        },
      },
      houseRules: {
        casino_moves: { label: "카지노 룰", hint: "더블과 스플릿을 할 수 있어요." },
      },
    },
  ),
  tile: { cards: ["AS", "KD"], bold: false, cloth: "#1f4f9c" },
  presets: [
    {
      texts: defineTexts(
        { label: "Blackjack", hint: "Everyone plays against the dealer." },
        { label: "블랙잭", hint: "모두 함께 딜러와 겨뤄요." },
      ),
      houseRules: { casino_moves: true },
    },
  ],
  loadGameplay: async () => (await import("./gameplay")).gameplay,
  loadDealCheck: async () => (await import("./dealCheck")).dealCheck,
  loadRules: async () => (await import("./Rules")).Rules,
});
