import { defineTexts } from "../../../i18n";
import { RulesSheet } from "../../../table/RulesSheet";
import { t as classic } from "../Rules";

const t = defineTexts(
  {
    summary:
      "Our own Indian Poker for a group. You see everyone's card but your own, nobody is knocked out, and the best score after the last round wins.",
    game: {
      title: "The game",
      points: {
        deck: "Two to eight play with 40 cards: A (worth 1) to 10 in four suits. Suits never break a tie.",
        rounds:
          "The game lasts the host's number of rounds, from 5 to 50. The host may make the round in play the last.",
        shuffle:
          "When too few cards are left for a round, all 40 are shuffled again, and counting starts afresh.",
        tie: "A tie for the highest card leaves the pot to those who are dealt in next. In the last round the tied players split it, and odd chips go one each in turn order from the opener.",
        guess:
          "Once you have folded you may guess your own rank, once, before the round ends. Everyone sees it. It moves no chips, and counts towards an award.",
      },
    },
    house: {
      twists:
        "Twists: rounds 3, 9, 15 and so on are Hold'em. Rounds 6, 12 and so on are Low, where the lowest card wins and the ten penalty falls on a folded ace. A game has twists or Hold'em, not both.",
      ante: "Rising ante: everyone puts in 1 chip in the first third of the game, 2 in the second, 3 in the third, and 5 in the last round. A round that the host makes the last keeps its ante. Before a deal you get starting stacks until you hold the ante and 4 more.",
    },
    score: {
      title: "The score",
      points: {
        fresh: "Before a deal, anyone dealt in who has under 5 chips gets another starting stack.",
        score:
          "Your score is your chips, less every stack that you have received, the first included. With 40 chips after two stacks of 30, it is −20.",
        winner: "The highest score wins. A shared lead is a shared win.",
      },
    },
    seats: {
      title: "Coming and going",
      points: {
        out: "You may sit out, or come back, from the next deal. While out you keep your chips, put none in and see no live card. At least two must stay in.",
        join: "A newcomer takes the next seat with a starting stack, from the next deal. A game has at most eight seats, leavers' included.",
        opener: "If the player who should open is out, the next one who is in opens.",
        leave:
          "Leaving ends nothing. A leaver folds when their turn comes, keeps their score, and may return to their seat.",
      },
    },
  },
  {
    summary:
      "여럿이 즐기도록 새로 만든 인디언 포커예요. 내 카드만 빼고 다 보이고, 탈락 없이 마지막 라운드까지 점수를 겨뤄요.",
    game: {
      title: "게임 진행",
      points: {
        deck: "2~8명이 A(1)부터 10까지 네 가지 무늬, 모두 40장으로 해요. 무늬로는 승부를 가리지 않아요.",
        rounds:
          "방장이 정한 만큼 5~50라운드를 해요. 방장은 진행 중인 라운드를 마지막으로 정할 수 있어요.",
        shuffle:
          "남은 카드가 한 라운드를 하기에 모자라면 40장을 모두 다시 섞어요. 나온 카드도 처음부터 다시 세요.",
        tie: "가장 높은 카드가 같으면 판돈은 다음 라운드로 이월돼요. 마지막 라운드라면 비긴 사람끼리 나누고, 남는 칩은 선부터 차례대로 하나씩 가져가요.",
        guess:
          "다이한 사람은 라운드가 끝나기 전에 자기 숫자를 한 번 맞혀 볼 수 있어요. 모두에게 보이고, 칩은 오가지 않지만 상을 받을 수 있어요.",
      },
    },
    house: {
      twists:
        "변칙 라운드: 3, 9, 15… 라운드는 홀덤이에요. 6, 12… 라운드는 가장 낮은 카드가 이기고, 10 페널티는 A를 들고 다이하면 내요. 홀덤과 함께 켤 수는 없어요.",
      ante: "기본 베팅 인상: 기본 베팅이 게임의 3분의 1마다 칩 1개, 2개, 3개로 오르고 마지막 라운드에는 5개예요. 방장이 마지막으로 정한 라운드는 그대로예요. 카드를 돌리기 전에 기본 베팅보다 4개 이상 많아질 때까지 시작 칩만큼 새로 받아요.",
    },
    score: {
      title: "점수",
      points: {
        fresh: "카드를 받을 사람의 칩이 5개 미만이면, 카드를 돌리기 전에 시작 칩만큼 새로 받아요.",
        score:
          "점수는 가진 칩에서 지금까지 받은 칩(처음 받은 칩 포함)을 뺀 값이에요. 칩 30개씩 두 번 받고 칩 40개가 남았다면 −20점이에요.",
        winner: "점수가 가장 높은 사람이 우승하고, 같으면 공동 우승이에요.",
      },
    },
    seats: {
      title: "쉬기, 들어오기, 나가기",
      points: {
        out: "다음 라운드부터 쉬거나 돌아올 수 있어요. 쉬는 동안 칩은 그대로이고, 진행 중인 카드는 볼 수 없어요. 적어도 두 명은 남아야 해요.",
        join: "늦게 온 사람은 시작 칩을 받고 다음 라운드부터 함께해요. 자리는 나간 사람의 자리까지 합쳐 8개예요.",
        opener: "선이 될 사람이 쉬고 있으면 그다음 사람이 선이에요.",
        leave:
          "누가 나가도 게임은 계속돼요. 나간 사람은 차례가 오면 다이하고, 점수는 그대로 남으며, 다시 자리로 돌아올 수 있어요.",
      },
    },
  },
);

export function Rules() {
  const { round, house, holdem, keys } = classic.sections;
  // A fresh stack comes first, so the first chip never leaves anyone with none.
  const { broke: _, ...points } = round.points;
  const sections = {
    game: t.game,
    round: { ...round, points },
    score: t.score,
    seats: t.seats,
    house: { ...house, points: { ...t.house, ten: house.points.ten } },
    holdem,
    keys,
  };
  return (
    <RulesSheet cards={["2C", "6D", "9S", "10H"]} bold summary={t.summary} sections={sections} />
  );
}
