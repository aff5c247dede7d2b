import { defineTexts } from "../../i18n";
import { RulesSheet } from "../../table/RulesSheet";

const t = defineTexts(
  {
    summary: "Get closer to 21 than the dealer without going over.",
    sections: {
      cards: {
        title: "The cards",
        points: {
          shoe: "The shoe holds four decks, and is reshuffled between hands once under half is left.",
          values:
            "2 to 10 count their number, and J, Q and K count 10. An ace counts 11 unless that passes 21, and then 1.",
          natural: "21 in your first two cards is a natural.",
        },
      },
      hand: {
        title: "A hand",
        points: {
          bet: "Everyone bets at once, from 1 chip to their whole stack. With under 1 chip, or no bet in time, you sit the hand out.",
          deal: "You and the dealer get two cards each. The dealer's first is face up.",
          turn: "Hit as often as you like, then stand. Over 21 is a bust and loses at once. If your time runs out, you stand.",
          dealer: "The dealer draws until 17 or more, and stands on a soft 17.",
        },
      },
      pay: {
        title: "What pays",
        points: {
          win: "A higher total, or the dealer's bust, wins your bet. An equal total returns it, and a lower one loses it.",
          natural: "A natural pays 3 to 2 exactly: 15 pays 22.5. Two naturals tie.",
          dealer: "The dealer's natural beats 21 in three or more cards.",
        },
      },
      end: {
        title: "The end of the game",
        points: {
          when: "The game lasts the host's number of hands, or until no person can bet. The host may make the hand in play the last. Most chips wins.",
          alone:
            "Alone, you win if you end with more chips than you began with, draw with as many, and lose with fewer.",
          seats:
            "You may sit out, and come back for any later hand. A newcomer gets a starting stack and plays from the next deal.",
          leaving: "A leaver's hand stands and is settled. They come last, and the others play on.",
        },
      },
      house: {
        title: "Casino moves, if the host turns them on",
        points: {
          double: "Double on any two cards, after a split too: twice the bet, and one more card.",
          split:
            "Split equal values into as many as four hands. Split aces get one card each and are not split again, and 21 after a split is no natural.",
          peek: "The dealer checks for a natural before anyone acts.",
        },
      },
    },
  },
  {
    summary: "21을 넘지 않으면서 딜러보다 21에 가까우면 이겨요.",
    sections: {
      cards: {
        title: "카드",
        points: {
          shoe: "카드 네 벌을 쓰고, 절반보다 적게 남으면 다음 판 전에 다시 섞어요.",
          values:
            "2~10은 숫자 그대로, J·Q·K는 10으로 계산해요. A는 11로 치되 21을 넘으면 1로 계산해요.",
          natural: "처음 두 장으로 21이 되면 블랙잭이에요.",
        },
      },
      hand: {
        title: "한 판의 진행",
        points: {
          bet: "모두 동시에 칩 1개부터 가진 칩 전부까지 베팅해요. 칩이 1개 미만이거나 시간 안에 베팅하지 않으면 그 판은 쉬어요.",
          deal: "플레이어와 딜러가 두 장씩 받고, 딜러의 첫 카드는 공개돼요.",
          turn: "원하는 만큼 히트한 뒤 스탠드해요. 21을 넘으면 버스트로 바로 져요. 제한 시간이 지나면 스탠드로 처리돼요.",
          dealer: "딜러는 17 이상이 될 때까지 카드를 받고, 소프트 17에서도 멈춰요.",
        },
      },
      pay: {
        title: "배당",
        points: {
          win: "딜러보다 높거나 딜러가 버스트하면 건 만큼 따요. 같으면 돌려받고, 낮으면 잃어요.",
          natural:
            "블랙잭은 정확히 1.5배를 따요. 칩 15개를 걸면 칩 22.5개를 따요. 둘 다 블랙잭이면 비겨요.",
          dealer: "딜러의 블랙잭은 세 장 이상으로 만든 21을 이겨요.",
        },
      },
      end: {
        title: "게임 종료",
        points: {
          when: "방장이 정한 판 수를 채우거나 베팅할 수 있는 사람이 없으면 끝나요. 방장은 진행 중인 판을 마지막으로 정할 수 있어요. 칩이 가장 많은 사람이 우승해요.",
          alone: "혼자 할 때는 칩이 처음보다 많으면 승리, 같으면 무승부, 적으면 패배예요.",
          seats:
            "잠시 쉬었다가 언제든 다음 판부터 다시 참여할 수 있어요. 늦게 온 사람은 시작 칩을 받고 다음 판부터 함께해요.",
          leaving: "나간 사람의 패는 스탠드로 정산돼요. 그 사람은 꼴찌가 되고 나머지는 계속해요.",
        },
      },
      house: {
        title: "방장이 켤 수 있는 카지노 룰",
        points: {
          double:
            "카드가 두 장이면 스플릿 뒤에도 더블할 수 있어요. 베팅을 두 배로 하고 한 장만 더 받아요.",
          split:
            "값이 같은 두 장은 패 네 개까지 스플릿할 수 있어요. A를 스플릿하면 한 장씩만 받고 다시 스플릿할 수 없으며, 스플릿 뒤의 21은 블랙잭이 아니에요.",
          peek: "플레이어의 차례 전에 딜러가 블랙잭인지 먼저 확인해요.",
        },
      },
    },
  },
);

export function Rules() {
  return <RulesSheet cards={["AS", "KH"]} summary={t.summary} sections={t.sections} />;
}
