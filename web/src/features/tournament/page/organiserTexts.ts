import { defineTexts } from "../../../i18n";
import { who } from "../../../i18n/korean";
import { type Named, say } from "../../../i18n/names";

export const t = defineTexts(
  {
    organiser: "organiser",
    controls: "Organiser's controls",
    closeEntry: "Close entry",
    start: "Start the tournament",
    needsMore: (count: number) => `${count} more must enter before it can start.`,
    startTitle: (count: number) => `Start with ${count} players?`,
    lateMayJoin: "Unless entry is closed, latecomers can join while Swiss rounds remain.",
    noLateEntry: "Nobody can join after this.",
    startNow: "Start",
    hold: "Hold the next round",
    holdHint: "For up to 10 minutes. Duels in play go on.",
    bigScreen: "Big screen",
    screenHint:
      "Open the link on a projector or a television. It shows the QR code, the standings and one duel at a time, and needs no sign-in.",
    makeScreen: "Make a screen link",
    replaceScreen: "Make a new link",
    screenWarning: "A new link ends any earlier one.",
    remove: "Remove from the tournament",
    removeSomeone: "Remove a player",
    removeTitle: (name: Named) => say`Remove ${name}?`,
    removeWarning:
      "They lose any duel that they are in, and cannot enter or chat again. They can still watch.",
    removeThem: "Remove",
    correct: "Correct",
    correctTitle: "Correct the result",
    wins: (name: Named) => say`${name} wins`,
    correctWarning: "Everyone sees that it was corrected.",
    correctUntil:
      "You can correct it until the next round is paired, so hold that round if you need time.",
    correctIt: "Change the result",
    stillCorrectable: "For 10 minutes after the last duel, you can correct its round under Duels.",
  },
  {
    organiser: "주최자",
    controls: "주최자 메뉴",
    closeEntry: "참가 신청 마감",
    start: "대회 시작",
    needsMore: (count) => `${count}명이 더 참가하면 시작할 수 있어요.`,
    startTitle: (count) => `${count}명으로 시작할까요?`,
    lateMayJoin: "마감하지 않으면 예선이 남아 있는 동안 늦게 온 사람도 참가할 수 있어요.",
    noLateEntry: "시작한 뒤에는 참가할 수 없어요.",
    startNow: "시작",
    hold: "다음 경기 미루기",
    holdHint: "한 번에 10분까지. 진행 중인 경기는 계속돼요.",
    bigScreen: "큰 화면",
    screenHint:
      "프로젝터나 TV에서 링크를 여세요. 로그인 없이 QR 코드와 순위, 진행 중인 경기를 보여 줘요.",
    makeScreen: "화면 링크 만들기",
    replaceScreen: "새 링크 만들기",
    screenWarning: "새 링크를 만들면 이전 링크는 끊겨요.",
    remove: "대회에서 제외하기",
    removeSomeone: "참가자 제외하기",
    removeTitle: (name) => say`${who(name, "을/를")} 제외할까요?`,
    removeWarning:
      "진행 중인 경기는 패배로 처리되고, 다시 참가하거나 채팅할 수 없어요. 관전은 할 수 있어요.",
    removeThem: "제외",
    correct: "정정",
    correctTitle: "결과 정정",
    wins: (name) => say`${who(name)} 승리`,
    correctWarning: "정정한 사실은 모두에게 표시돼요.",
    correctUntil:
      "다음 대진이 나오기 전까지만 정정할 수 있으니, 시간이 필요하면 다음 경기를 미뤄 두세요.",
    correctIt: "결과 바꾸기",
    stillCorrectable: "마지막 경기가 끝난 뒤 10분 동안은 ‘경기’에서 결과를 정정할 수 있어요.",
  },
);
