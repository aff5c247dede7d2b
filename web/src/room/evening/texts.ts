import { defineTexts } from "../../i18n";
import { who } from "../../i18n/korean";
import { listNames, type Named, say } from "../../i18n/names";
import { signed } from "../../lib/numbers";

export const t = defineTexts(
  {
    title: "Score of the evening",
    empty: "The score starts when the first game ends.",
    leads: (names: Named[]) =>
      say`${listNames(names)} ${names.length > 1 ? "lead" : "leads"} the night`,
    level: "The night is level",
    soFar: "The night so far",
    tally: (wins: number, games: number, chips: number) =>
      `${wins} of ${games} won · ${signed(chips)} ${Math.abs(chips) === 1 ? "chip" : "chips"}`,
    columns: ["Player", "Games", "Wins", "Chips"],
  },
  {
    title: "오늘의 성적",
    empty: "첫 게임이 끝나면 성적이 나와요.",
    leads: (names) => say`오늘의 ${names.length > 1 ? "공동 " : ""}1위는 ${who(names)}`,
    level: "오늘은 모두 동점이에요",
    soFar: "지금까지의 성적",
    tally: (wins, games, chips) => `${games}전 ${wins}승 · 칩 ${signed(chips)}개`,
    columns: ["플레이어", "게임", "승리", "칩"],
  },
);
