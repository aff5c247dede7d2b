import { defineTexts } from "../../i18n";
import { who } from "../../i18n/korean";
import { listNames, type Named, say } from "../../i18n/names";

export const t = defineTexts(
  {
    keep: "Keep this room",
    keepBriefly: "Keep the room",
    keepPitch: "The same link will open it another day, with its settings and standings.",
    limits: (rooms: number, days: number) =>
      `You can keep ${rooms} rooms. One that nobody uses for ${days} days is deleted.`,
    hostCanKeep: "The host can keep this room, so that its link and standings last past tonight.",
    keptByYou: "You keep this room",
    keptBy: (owner: Named) => say`${owner} keeps this room`,
    kept: "This room is kept",
    keptNote: (days: number) => `Its link works until nobody has come for ${days} days.`,
    stopKeeping: "Stop keeping",
    stopWarning:
      "The standings of past evenings are deleted for everyone, and the link stops working when the room closes.",

    pastEvenings: "Past evenings",
    firstEvening: "Tonight's score will be here the next time the room opens.",

    yourRooms: "Your rooms",
    ownRoom: (game: string) => `Your ${game} room`,
    othersRoom: (owner: Named, game: string) => say`${owner}'s ${game} room`,
    regulars: (names: Named[]) => say`With ${listNames(names)}`,
    lastUsed: (day: string) => `Last used ${day}`,
    inside: (names: Named[]) => say`Inside now: ${listNames(names)}`,
    open: "Open",
    share: "Share the link",
    link: "Invite link",
    copied: "Link copied",
    delete: "Delete room",
    deleteWarning:
      "Its standings are deleted for everyone, and its link will not open it again. If it is open now, the link works until it closes.",
    unlist: "Remove from my list",
    unlistWarning: "The room stays for the others, and its link still works for you.",
  },
  {
    keep: "이 방 보관하기",
    keepBriefly: "방 보관",
    keepPitch: "다음에도 같은 링크로 들어오면 설정과 성적이 그대로 이어져요.",
    limits: (rooms, days) => `${rooms}개까지 보관할 수 있고, ${days}일 동안 쓰지 않으면 삭제돼요.`,
    hostCanKeep: "방장이 이 방을 보관하면 링크와 성적이 다음에도 이어져요.",
    keptByYou: "내가 보관 중인 방이에요",
    keptBy: (owner) => say`${who(owner, "이/가")} 보관 중인 방이에요`,
    kept: "보관 중인 방이에요",
    keptNote: (days) => `마지막으로 쓴 날부터 ${days}일 동안 같은 링크로 들어올 수 있어요.`,
    stopKeeping: "보관 해제",
    stopWarning: "모두의 지난 성적이 삭제되고, 방이 닫히면 링크도 쓸 수 없게 돼요.",

    pastEvenings: "지난 모임 성적",
    firstEvening: "오늘의 성적은 다음에 방을 열 때 여기에 나와요.",

    yourRooms: "내 방",
    ownRoom: (game) => `나의 ${game} 방`,
    othersRoom: (owner, game) => say`${who(owner)}의 ${game} 방`,
    regulars: (names) => say`${who(names, "과/와")} 함께`,
    lastUsed: (day) => `최근 모임 ${day}`,
    inside: (names) => say`지금 방에: ${listNames(names)}`,
    open: "들어가기",
    share: "링크 공유",
    link: "초대 링크",
    copied: "링크를 복사했어요",
    delete: "방 삭제",
    deleteWarning:
      "모두의 지난 성적이 삭제되고, 링크로 방을 다시 열 수 없게 돼요. 지금 열려 있다면 방이 닫힐 때까지는 들어갈 수 있어요.",
    unlist: "내 목록에서 빼기",
    unlistWarning: "다른 사람의 목록에는 그대로 남고, 링크로는 계속 들어갈 수 있어요.",
  },
);
