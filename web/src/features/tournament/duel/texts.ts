import { defineTexts } from "../../../i18n";
import { who } from "../../../i18n/korean";
import { listNames, type Named, say } from "../../../i18n/names";

export const t = defineTexts(
  {
    you: "You",
    bank: "Time bank",
    spent: "5 s a turn",
    waitingFor: (names: Named[]) => say`Waiting for ${listNames(names)}`,
    waiting: "Waiting for the players",
    losesIn: "They forfeit in",
    starting: "The duel is starting…",
    wonUnplayed: "You win. Your opponent did not play.",
    endedUnplayed: "This duel ended without a game.",
    stay: "Stay",
  },
  {
    you: "나",
    bank: "남은 생각 시간",
    spent: "차례당 5초",
    waitingFor: (names) => say`${who(names, "을/를")} 기다리고 있어요`,
    waiting: "선수를 기다리고 있어요",
    losesIn: "기권패 처리까지",
    starting: "곧 시작해요…",
    wonUnplayed: "상대의 기권으로 이겼어요.",
    endedUnplayed: "게임 없이 끝난 경기예요.",
    stay: "머무르기",
  },
);
