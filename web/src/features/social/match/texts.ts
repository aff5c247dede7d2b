import { defineTexts } from "../../../i18n";
import { who } from "../../../i18n/korean";
import { type Named, say } from "../../../i18n/names";
import { explain } from "../../../i18n/refusals";
import type { Search } from "./search";

export const t = defineTexts(
  {
    openRooms: "Open rooms",
    hostsRoom: (host: Named) => say`${host}’s room`,
    seated: (count: number, most: number) => `${count} of ${most} seated`,
    inPlay: "In play",
    join: "Join",
    watch: "Watch",

    waiting: "Looking for an opponent…",
    reconnecting: "The connection was lost. Trying again…",
    waited: "Time waited",
    ratedHint: "The game is rated if your opponent is signed in too. Leaving it is a loss.",
    guestHint: "Guests play unrated. Sign in to get a rating.",
    alone: "Nobody else is looking just now. Play a bot, and you will be told when someone comes.",
    playBot: "Play a bot while you wait",
    replaced: "You started another search in a different tab.",
    stopped: "The search has stopped.",
    searchAgain: "Search again",

    stillLooking: "Still looking for an opponent…",
    stopLooking: "Stop looking",
    found: "Opponent found",
    foundRated: "Rated match found",
    givesUp: "Going gives up this game.",
    seconds: (seconds: number) => `${seconds} s`,
    goToMatch: "Go",
    stayHere: "Stay with the bot",
    missed: "You missed a match.",
    dismiss: "Dismiss",

    noShow: "Your opponent did not come.",
    newOpponent: "New opponent",
  },
  {
    openRooms: "공개방",
    hostsRoom: (host) => say`${who(host)}의 방`,
    seated: (count, most) => `${count}/${most}명`,
    inPlay: "게임 중",
    join: "입장",
    watch: "관전",

    waiting: "상대를 찾는 중…",
    reconnecting: "연결이 끊겼어요. 다시 연결하는 중…",
    waited: "기다린 시간",
    ratedHint: "상대도 로그인한 회원이면 랭크 게임이 돼요. 도중에 나가면 패배로 기록돼요.",
    guestHint: "게스트는 레이팅에 반영되지 않아요. 로그인하면 레이팅을 받을 수 있어요.",
    alone: "지금은 기다리는 사람이 없어요. 봇과 대결하고 있으면 상대가 나타날 때 알려 드릴게요.",
    playBot: "기다리는 동안 봇과 대결",
    replaced: "다른 탭에서 상대를 찾고 있어요.",
    stopped: "상대 찾기가 중단됐어요.",
    searchAgain: "다시 찾기",

    stillLooking: "상대를 계속 찾는 중…",
    stopLooking: "그만 찾기",
    found: "상대를 찾았어요",
    foundRated: "랭크 게임 상대를 찾았어요",
    givesUp: "입장하면 이 게임은 기권해요.",
    seconds: (seconds) => `${seconds}초`,
    goToMatch: "입장",
    stayHere: "봇과 계속하기",
    missed: "찾은 상대를 놓쳤어요.",
    dismiss: "닫기",

    noShow: "상대가 들어오지 않았어요.",
    newOpponent: "새 상대 찾기",
  },
);

export function whyEnded(search: Exclude<Search, { since: number } | { until: number }>): string {
  return search.state === "refused" ? explain(search.cause) : t[search.state];
}
