// The words of the standings, the bracket and the podium, which the big screen draws too.

import { defineTexts } from "../../i18n";
import type { Tournament } from "../../protocol";
import { placesIn } from "./field";

export const t = defineTexts(
  {
    standings: "Standings",
    bracket: "Bracket",
    podium: "Podium",
    place: "Place",
    player: "Player",
    points: "Points",
    opponents: { short: "Opp.", long: "Opponents' points" },
    chips: { short: "Chips", long: "Net chips" },
    statuses: { out: "Out", withdrawn: "Withdrew", removed: "Removed" },
    champion: "Champion",
    swissRound: (round: number, rounds: number) => `Swiss round ${round} of ${rounds}`,
    knockoutRound: (places: number): string =>
      ({ 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" })[places] ?? `Last ${places}`,
    bye: "Bye",
    unknown: "To be decided",
    won: "Won",
    drawn: "Draw",
    again: "Decider",
    playAgain: "It was a draw, so you play once more.",
    bothLost: "Both lost",
    corrected: "Corrected",
    endCorrected: "The organiser corrected a result of the last round.",
  },
  {
    standings: "순위",
    bracket: "대진표",
    podium: "시상대",
    place: "순위",
    player: "참가자",
    points: "승점",
    opponents: { short: "상대", long: "상대 승점 합계" },
    chips: { short: "칩", long: "칩 득실" },
    statuses: { out: "탈락", withdrawn: "기권", removed: "제외" },
    champion: "우승",
    swissRound: (round, rounds) => `예선 ${round}/${rounds}`,
    knockoutRound: (places) => ({ 2: "결승", 4: "준결승" })[places] ?? `${places}강`,
    bye: "부전승",
    unknown: "미정",
    won: "승",
    drawn: "무승부",
    again: "재경기",
    playAgain: "무승부라서 한 번 더 겨뤄요.",
    bothLost: "둘 다 패",
    corrected: "정정됨",
    endCorrected: "주최자가 마지막 경기 결과를 정정했어요.",
  },
);

/** Such as "Swiss round 2 of 3" or "Final". */
export function roundName(tournament: Tournament, round = tournament.round): string {
  const places = placesIn(tournament, round);
  return places > 0 ? t.knockoutRound(places) : t.swissRound(round, tournament.plan.swiss_rounds);
}
