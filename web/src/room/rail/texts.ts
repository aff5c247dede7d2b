import { defineTexts } from "../../i18n";
import { who, withParticle } from "../../i18n/korean";
import { type Named, say } from "../../i18n/names";

export const t = defineTexts(
  {
    rail: "The rail",
    wantsSeat: "Waiting",
    standing: "Watching",
    addSeat: "Add a seat",
    switchTo: (game: string) => `Switch to ${game}`,
    switchesAfter: (game: string) => `${game} comes after this game.`,
    switchesSoon: (game: string) => `Switching to ${game}…`,
    knocks: (name: Named) => say`${name} has the code, and asks to come in.`,
    letIn: "Let in",
    turnAway: "No",
    seatedAfterGame:
      "You will be seated when this game ends. The chat and the call are open to you.",
    nextInLine:
      "Every seat is taken, and the next free one is yours. The chat and the call are open to you.",
    inLine: (place: number) => `Every seat is taken. You are number ${place} in line for one.`,
    stoodUp: "The host moved you to the rail.",
    askForSeat: "Ask for a seat",
    watching: "You are watching.",
    watchingFreeSeat: "You are watching, and a seat is free.",
    sit: "Take a seat",
  },
  {
    rail: "대기석",
    wantsSeat: "대기 중",
    standing: "관전 중",
    addSeat: "자리 추가",
    switchTo: (game) => `${withParticle(game, "으로/로")} 바꾸기`,
    switchesAfter: (game) => `이번 게임이 끝나면 ${withParticle(game, "으로/로")} 바꿔요.`,
    switchesSoon: (game) => `곧 ${withParticle(game, "으로/로")} 바꿔요…`,
    knocks: (name) => say`${who(name, "이/가")} 방 코드로 들어오고 싶어 해요.`,
    letIn: "허용",
    turnAway: "거절",
    seatedAfterGame: "이번 게임이 끝나면 자리에 앉아요. 그동안 채팅과 영상 통화를 할 수 있어요.",
    nextInLine: "빈자리가 나면 바로 앉아요. 그동안 채팅과 영상 통화를 할 수 있어요.",
    inLine: (place) => `지금은 빈자리가 없어요. 대기 순서는 ${place}번째예요.`,
    stoodUp: "대기석으로 이동했어요.",
    askForSeat: "자리 요청",
    watching: "관전 중이에요.",
    watchingFreeSeat: "관전 중이에요. 빈자리가 있어요.",
    sit: "자리에 앉기",
  },
);
