// A decision of the daily five, as a table and in words.

import { defineTexts } from "../../i18n";
import { me } from "../../lib/session";
import type { Puzzle } from "../../protocol";
import type { PuzzleGame } from "../../table/game";
import { ProgressLine } from "../../table/Progress";
import { betLabel } from "./describe";
import { PokerTable } from "./PokerTable";
import { progress } from "./progress";
import { t as poker } from "./texts";
import type { PokerView } from "./view";
import { why } from "./why";

const t = defineTexts(
  {
    rival: "Rival",
    visitor: "You",
    high: "You each see only the other’s card. The higher wins, from A up to 10. The deck has four of each.",
    holdem:
      "Hold'em: your hidden card joins the two shared ones. A triple beats a straight, then a pair, then a high card.",
    penalty: "Ten penalty: folding a 10 costs you 10 chips.",
    holdemPenalty: "Ten penalty: folding a straight or triple costs you 10 chips.",
    first: "You bet first.",
    bet: (yours: boolean, chips: number) => `${yours ? "You" : "Your rival"} bet ${chips}.`,
    raised: (yours: boolean, chips: number) => `${yours ? "You" : "Your rival"} raised +${chips}.`,
    allIn: (chips: number) => `Your rival went all in for ${chips}.`,
  },
  {
    rival: "상대",
    visitor: "나",
    high: "서로 상대의 카드만 보이고, 높은 쪽이 이겨요. 카드는 가장 낮은 A부터 10까지 4장씩이에요.",
    holdem:
      "홀덤: 보이지 않는 내 카드와 공유 카드 두 장을 합쳐요. 트리플, 스트레이트, 페어, 높은 카드 순으로 강해요.",
    penalty: "10 페널티: 10을 들고 다이하면 칩 10개를 내요.",
    holdemPenalty: "10 페널티: 스트레이트나 트리플을 들고 다이하면 칩 10개를 내요.",
    first: "내가 먼저 베팅해요.",
    bet: (yours, chips) => `${yours ? "내가" : "상대가"} 칩 ${chips}개를 베팅했어요.`,
    raised: (yours, chips) => `${yours ? "내가" : "상대가"} 칩 ${chips}개를 내고 레이즈했어요.`,
    allIn: (chips) => `상대가 칩 ${chips}개를 내고 올인했어요.`,
  },
);

/** The last bet is the rival's, and they take turns. */
const isYours = ({ bets }: Puzzle, at: number): boolean => (bets.length - at) % 2 === 0;

/** It has no room, so it has only as much of one as a table draws. */
function tableOf(puzzle: Puzzle): PokerView {
  const { bets, chips, card, round, pot, ten_penalty, table } = puzzle;
  const seat = (member: 0 | 1) => ({
    member,
    connected: true,
    chips: chips[member],
    bet: bets.reduce(
      (sum, bet, at) => (isYours(puzzle, at) === (member === 0) ? sum + bet : sum),
      0,
    ),
  });
  const you = me.value?.onboarded ? me.value : { nickname: t.visitor, avatar: "/deleted.svg" };
  return {
    ...table,
    game: "indian-poker",
    phase: "playing",
    you: 0,
    to_act: 0,
    round,
    pot,
    seats: [
      { ...seat(0), nickname: you.nickname, avatar: you.avatar, card: null },
      { ...seat(1), nickname: t.rival, avatar: null, card },
    ],
    events: [],
    room: { settings: { house_rules: { ten_penalty, holdem: table.order === "holdem" } } },
  } as unknown as PokerView;
}

export const puzzles: PuzzleGame = {
  Table({ puzzle }) {
    const table = tableOf(puzzle);
    return (
      <>
        <ProgressLine {...progress(table)} />
        <PokerTable table={table} />
      </>
    );
  },
  rules({ table, ten_penalty }) {
    const [order, penalty] =
      table.order === "holdem" ? [t.holdem, t.holdemPenalty] : [t.high, t.penalty];
    return (
      <>
        {order} {ten_penalty && <b>{penalty}</b>}
      </>
    );
  },
  story(puzzle) {
    const { bets, chips } = puzzle;
    const told = bets.map((bet, at) =>
      at === bets.length - 1 && chips[1] === 0
        ? t.allIn(bet)
        : (at === 0 ? t.bet : t.raised)(isYours(puzzle, at), bet),
    );
    return told.join(" ") || t.first;
  },
  name: (puzzle, action) =>
    typeof action === "object" && "bet" in action
      ? betLabel(tableOf(puzzle), action.bet)
      : poker.fold,
  why,
};
