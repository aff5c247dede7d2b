import { defineTexts } from "../../i18n";
import { withParticle } from "../../i18n/korean";

const named = (rank: string): string => (rank === "A" ? "ace" : rank);
const one = (rank: string): string => `${rank === "A" || rank === "8" ? "an" : "a"} ${named(rank)}`;
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

export const t = defineTexts(
  {
    hands: { pair: "pair", straight: "straight", triple: "triple" },
    higher: (hand: string) => `The higher ${hand} wins`,
    youFolded: (rank: string) => `You folded ${one(rank)}`,
    wasFolded: (rank: string) => `${capital(one(rank))} was folded`,
    bluffed: (rank: string) => `Bluffed with ${one(rank)}`,
    goodFold: (rank: string) => `Good fold: ${one(rank)}`,
    noCall: (rank: string) => `${capital(one(rank))}, unmatched`,
    level: (rank: string) => `${capital(named(rank))} meets ${named(rank)}`,
    beats: (won: string, lost: string) => `${capital(named(won))} beats ${named(lost)}`,
    edges: (won: string, lost: string) => `${capital(named(won))} just beats ${named(lost)}`,
  },
  {
    hands: { pair: "페어", straight: "스트레이트", triple: "트리플" },
    higher: (hand) => `더 높은 ${withParticle(hand, "이/가")} 이겼어요`,
    youFolded: (rank) => `${withParticle(rank, "을/를")} 들고 다이했어요`,
    wasFolded: (rank) => `${withParticle(rank, "이/가")} 다이했어요`,
    bluffed: (rank) => `${withParticle(rank, "으로/로")} 블러핑 성공`,
    goodFold: (rank) => `좋은 다이! 내 카드는 ${rank}`,
    noCall: (rank) => `${rank} 앞에서 다이`,
    level: (rank) => `${rank} 대 ${rank}`,
    beats: (won, lost) => `${withParticle(won, "이/가")} ${withParticle(lost, "을/를")} 이겼어요`,
    edges: (won, lost) => `${won} 대 ${lost}, 한 끗 차이`,
  },
);
