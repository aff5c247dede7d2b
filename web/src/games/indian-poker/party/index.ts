import { defineTexts } from "../../../i18n";
import { defineGame } from "../../../table/game";
import { holdem, tenPenalty } from "..";
import type { PartyView } from "../view";

export const indianPokerParty = defineGame<PartyView>({
  kind: "indian-poker-party",
  texts: defineTexts(
    {
      name: "Indian Poker Party",
      numbers: {
        rounds: {
          label: "Rounds",
          hint: (min: number, max: number) => `${min}–${max}`,
          tag: (count: number) => `${count} rounds`,
        },
      },
      houseRules: {
        twists: {
          label: "Twists",
          hint: "Every third round is Hold'em, or won by the lowest card.",
        },
        rising_ante: {
          label: "Rising ante",
          hint: "It climbs from 1 chip to 3, and is 5 in the last round.",
        },
        holdem: holdem.en,
        ten_penalty: tenPenalty.en,
      },
    },
    {
      name: "인디언 포커 파티",
      numbers: {
        rounds: {
          label: "라운드 수",
          hint: (min, max) => `${min}~${max}라운드`,
          tag: (count) => `${count}라운드`,
        },
      },
      houseRules: {
        twists: {
          label: "변칙 라운드",
          hint: "세 번에 한 번은 홀덤이거나, 가장 낮은 카드가 이겨요.",
        },
        rising_ante: {
          label: "기본 베팅 인상",
          hint: "칩 1개에서 3개까지 오르고, 마지막 라운드는 5개예요.",
        },
        holdem: holdem.ko,
        ten_penalty: tenPenalty.ko,
      },
    },
  ),
  presets: [
    {
      texts: defineTexts(
        { label: "Party", hint: "For a group. Nobody is knocked out, and friends can join late." },
        { label: "파티", hint: "여럿이 함께해요. 탈락이 없고, 늦게 온 친구도 낄 수 있어요." },
      ),
      houseRules: { twists: true, rising_ante: true, holdem: false },
    },
  ],
  exclusive: ["holdem", "twists"],
  loadGameplay: async () => (await import("./gameplay")).gameplay,
  loadDealCheck: async () => (await import("./dealCheck")).dealCheck,
  loadRules: async () => (await import("./Rules")).Rules,
});
