import { brand } from "../lib/brand";
import { defineTexts } from ".";
import { who } from "./korean";
import { type Named, say } from "./names";

/** Words that the whole site shares. */
export const t = defineTexts(
  {
    botLevels: { easy: "Easy", normal: "Normal", hard: "Hard" },
    playBot: "Play a bot",
    chips: (count: number) => (count === 1 ? "1 chip" : `${count} chips`),
    days: (count: number) => (count === 1 ? "1 day" : `${count} days`),
    rated: "Rated",
    inPerson: "Round one table",
    nameless: "(no nickname)",
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
    rules: "Rules",
    privacy: "Privacy",
    contact: "Contact",
    toMainPage: "Back to the main page",
    nowSignedInAs: (name: Named) => say`This browser is now signed in as ${name}.`,
    nowAnotherAccount: "This browser is now signed in to another account.",
    cookiesBlocked:
      "Your browser is blocking cookies, so it cannot stay signed in. Allow cookies for this site and try again.",
    noSuchPage: "There is no such page",
    unreachable: `${brand.name} did not answer`,
    loadFailed: "Part of the page did not load. Check your connection.",
    playMoney: "Chips are play money. They cannot be bought, sold or cashed out.",
  },
  {
    botLevels: { easy: "쉬움", normal: "보통", hard: "어려움" },
    playBot: "봇과 대결",
    chips: (count) => `칩 ${count}개`,
    days: (count) => `${count}일`,
    rated: "랭크",
    inPerson: "한자리에서",
    nameless: "(닉네임 없음)",
    close: "닫기",
    cancel: "취소",
    retry: "다시 시도",
    rules: "게임 규칙",
    privacy: "개인정보 처리방침",
    contact: "문의",
    toMainPage: "메인으로 돌아가기",
    nowSignedInAs: (name) => say`이 브라우저는 이제 ${who(name, "으로/로")} 로그인되어 있어요.`,
    nowAnotherAccount: "이 브라우저는 이제 다른 계정으로 로그인되어 있어요.",
    cookiesBlocked:
      "브라우저가 쿠키를 차단하고 있어서 로그인을 유지할 수 없어요. 이 사이트의 쿠키를 허용하고 다시 시도해 주세요.",
    noSuchPage: "페이지를 찾을 수 없어요",
    unreachable: "서버가 응답하지 않아요",
    loadFailed: "페이지 일부를 불러오지 못했어요. 인터넷 연결을 확인해 주세요.",
    playMoney: "칩은 게임용 가상 머니예요. 사고팔거나 현금으로 바꿀 수 없어요.",
  },
);

/** For an account that may have no nickname, such as one whose nickname was removed. */
export const orNameless = (nickname: string | null): Named => ({
  nickname: nickname || t.nameless,
});
