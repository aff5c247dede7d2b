import { defineTexts } from "../../i18n";
import { who, withParticle } from "../../i18n/korean";
import { listNames, type Named, say } from "../../i18n/names";
import type { Standing } from "../../protocol";

/** 우승 is first place in a field, so a duel has none. */
const victory = (players: number): string => (players > 2 ? "우승" : "승리");

export const t = defineTexts(
  {
    youWin: "You win!",
    youShare: (_players: number): string => "You share the win!",
    wins: (names: Named[], _players: number) =>
      say`${listNames(names)} ${names.length > 1 ? "share the win" : "wins"}`,
    manyWin: (count: number) => `${count} players share the win`,
    noWinner: "Nobody wins",
    draw: "It is a draw",
    yourSolo: { won: "You win!", drawn: "You draw", lost: "You lose" },
    theirSolo: {
      won: (name: Named) => say`${name} wins`,
      drawn: (name: Named) => say`${name} draws`,
      lost: (name: Named) => say`${name} loses`,
    },
    endedByLeave: "A player left, which ended the game.",
    tooFew: "Too few players were left.",
    abandoned: "Everyone was gone.",
    forfeited: "Left the game",
    knockedOut: (round: number) => `Out in round ${round}`,
    score: "Score",
    standings: "Standings",
    rematch: "Rematch",
    unratedRematch: "Rematch (not rated)",
    wantsRematch: "Again!",
    waitingForRematch: "Waiting for the others…",
    startNow: "Start now",
    more: "More",
    nextGame: "Next game",
    winner: "Winner",
    cameAfter: "New",
    forfeit: "Forfeit",
    forfeitFor: (names: Named[]) =>
      names.length > 2
        ? `Forfeit for the last ${names.length}`
        : say`Forfeit for ${listNames(names)}`,
    awardList: "Awards",
    awards: {
      bluff: { title: "Best bluff", why: "Took a pot while a better card folded" },
      fold: { title: "Saddest fold", why: "Folded the card that would have won" },
      guesser: { title: "Mind reader", why: "Was best at guessing their own card" },
      comeback: { title: "Comeback", why: "Climbed furthest from this round" },
      pot: { title: "Biggest pot", why: "Won the biggest pot of the game" },
    },
    round: (round: number) => `Round ${round}`,
  },
  {
    youWin: "이겼어요!",
    youShare: (players) => `공동 ${withParticle(victory(players), "이에요/예요")}!`,
    wins: (names, players) =>
      say`${who(names)} ${names.length > 1 ? "공동 " : ""}${victory(players)}`,
    manyWin: (count) => `${count}명 공동 우승`,
    noWinner: "승자가 없어요",
    draw: "무승부예요",
    yourSolo: { won: "이겼어요!", drawn: "비겼어요", lost: "졌어요" },
    theirSolo: {
      won: (name) => say`${who(name)} 승리`,
      drawn: (name) => say`${who(name)} 무승부`,
      lost: (name) => say`${who(name)} 패배`,
    },
    endedByLeave: "플레이어가 나가서 게임이 끝났어요.",
    tooFew: "남은 사람이 너무 적었어요.",
    abandoned: "모두 자리를 비웠어요.",
    forfeited: "기권",
    knockedOut: (round) => `${round}라운드 탈락`,
    score: "점수",
    standings: "순위",
    rematch: "한 판 더",
    unratedRematch: "한 판 더 (친선전)",
    wantsRematch: "한 판 더!",
    waitingForRematch: "기다리는 중…",
    startNow: "바로 시작",
    more: "더 보기",
    nextGame: "다음 판",
    winner: "1등",
    cameAfter: "새로 옴",
    forfeit: "벌칙",
    forfeitFor: (names) =>
      names.length > 2 ? `공동 꼴찌 ${names.length}명의 벌칙` : say`${who(names)}의 벌칙`,
    awardList: "명장면",
    awards: {
      bluff: { title: "최고의 블러핑", why: "더 좋은 카드를 다이하게 만들었어요" },
      fold: { title: "아까운 다이", why: "이길 카드를 버렸어요" },
      guesser: { title: "족집게", why: "자기 카드를 가장 잘 맞혔어요" },
      comeback: { title: "대역전", why: "이 라운드부터 가장 많이 올라왔어요" },
      pot: { title: "최고의 한 방", why: "가장 큰 판을 가져갔어요" },
    },
    round: (round) => `${round}라운드`,
  },
);

/** Why a place does not follow from the chips. */
export function reasonOf({ forfeited, knocked_out_in }: Standing): string | null {
  return forfeited ? t.forfeited : knocked_out_in === null ? null : t.knockedOut(knocked_out_in);
}
