import { defineTexts } from "../../../i18n";
import { who } from "../../../i18n/korean";

export const t = defineTexts(
  {
    openRooms: "Open rooms",
    looking: "Looking for rooms…",
    noRooms: "No room is open right now. Create one and list it, and it will show here.",
    hostsRoom: (host: string) => `${host}’s room`,
    seated: (count: number, most: number) => `${count} of ${most} seated`,
    inPlay: "In play",
    join: "Join",
    watch: "Watch",

    searching: "Looking for an opponent…",
    reconnecting: "The connection was lost. Trying again…",
    waited: "Time waited",
    ratedHint: "The game is rated if your opponent is signed in too. Leaving it is a loss.",
    guestHint: "Guests play unrated. Sign in to get a rating.",
    alone: "Nobody else is looking just now. Keep waiting, or play a bot.",
    playBot: "Play a bot instead",
    replaced: "You started another search in a different tab.",
    stopped: "The search has stopped.",
    searchAgain: "Search again",

    noShow: "Your opponent did not come.",
    newOpponent: "New opponent",
  },
  {
    openRooms: "공개방",
    looking: "방을 찾는 중…",
    noRooms: "지금은 열린 방이 없어요. 공개방을 만들면 여기에 표시돼요.",
    hostsRoom: (host) => `${who(host)}의 방`,
    seated: (count, most) => `${count}/${most}명`,
    inPlay: "게임 중",
    join: "입장",
    watch: "관전",

    searching: "상대를 찾는 중…",
    reconnecting: "연결이 끊겼어요. 다시 연결하는 중…",
    waited: "기다린 시간",
    ratedHint: "상대도 로그인한 회원이면 랭크 게임이 돼요. 도중에 나가면 패배로 기록돼요.",
    guestHint: "게스트는 레이팅에 반영되지 않아요. 로그인하면 레이팅을 받을 수 있어요.",
    alone: "지금은 기다리는 사람이 없어요. 조금 더 기다리거나 봇과 대결해 보세요.",
    playBot: "봇과 대결하기",
    replaced: "다른 탭에서 상대를 찾고 있어요.",
    stopped: "상대 찾기가 중단됐어요.",
    searchAgain: "다시 찾기",

    noShow: "상대가 들어오지 않았어요.",
    newOpponent: "새 상대 찾기",
  },
);
