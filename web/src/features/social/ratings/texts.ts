import { defineTexts } from "../../../i18n";

export const t = defineTexts(
  {
    how: (games: number, days: number) =>
      `Ratings come from quick matches of Indian Poker between signed-in players. A place takes ${games} rated games, one of them in the last ${days} days.`,
    place: "Place",
    player: "Player",
    rating: "Rating",
    record: "Won",
    empty: "Nobody has a place yet. The first could be yours.",
    yours: (rating: number, games: number) =>
      `Your rating is ${rating}, after ${games} rated ${games === 1 ? "game" : "games"}.`,
    unrated: "You have played no rated game yet.",
    guest: "Guests have no rating. Sign in to get one.",
  },
  {
    how: (games, days) =>
      `레이팅은 로그인한 회원끼리 하는 인디언 포커 빠른 대전으로 정해져요. 랭크 게임을 ${games}판 이상 하고, 최근 ${days}일 안에 한 판이라도 했다면 순위에 올라요.`,
    place: "순위",
    player: "플레이어",
    rating: "레이팅",
    record: "승리",
    empty: "아직 순위에 오른 사람이 없어요. 첫 1위에 도전해 보세요.",
    yours: (rating, games) => `내 레이팅은 ${rating}점이에요. 랭크 게임을 ${games}판 했어요.`,
    unrated: "아직 랭크 게임을 하지 않았어요.",
    guest: "게스트는 레이팅이 없어요. 로그인하면 받을 수 있어요.",
  },
);
