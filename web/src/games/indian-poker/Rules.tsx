import { defineTexts } from "../../i18n";
import { RulesSheet } from "../../table/RulesSheet";

export const t = defineTexts(
  {
    summary:
      "You see everyone's card but your own. Bet that yours is the highest, or make the others believe that theirs is not.",
    sections: {
      setUp: {
        title: "The cards",
        points: {
          deck: "There are 40 cards: A (worth 1) to 10 in four suits. Suits never break a tie.",
          players: "Two to eight players start with equal stacks.",
          counting: "No card returns to the deck during a game, so it pays to count them.",
        },
      },
      round: {
        title: "A round",
        points: {
          ante: "Everyone puts in 1 chip and is dealt one card.",
          opener:
            "The first seat opens the first round, and the winner of a round opens the next. Turns go round the table.",
          tieOpener: "After a tie, the same player opens again.*",
          turn: "On your turn, fold or add chips: at least 1, and at least enough to match the highest bet. Adding more is a raise. You cannot check.",
          limit:
            "Nobody may bet more than the shortest stack still in the round can cover, so there are no side pots. When that player folds, the limit rises.*",
          ahead:
            "You may choose to fold before your turn, and undo it until it is played. Nobody else can tell.",
          timeout: "If your time runs out, you fold.*",
          end: "The round ends when one player is left, who wins whatever the cards are, or when all who are left have bet the same, and the highest card wins.",
          broke: "If the first chip leaves someone with none, the cards are opened at once.",
          reveal: "Every card is shown at the end of a round, after a fold too.",
        },
      },
      tie: {
        title: "A tie",
        points: {
          carry: "A tie for the highest card leaves the pot on the table for the next round.",
          dealtIn:
            "Everyone is dealt in, even with no chips. If anyone has none, nobody puts in a chip and the cards are opened at once.*",
          split:
            "With too few cards for another round, the tied players split the pot. Odd chips go one each in turn order from that round's opener.*",
        },
      },
      end: {
        title: "The end of the game",
        points: {
          when: "The game ends when a round is won and someone has no chips, or when there are fewer cards than players.",
          winner: "Most chips wins. A shared lead is a shared win.",
        },
      },
      leaving: {
        title: "Leaving",
        points: {
          ends: "Leaving ends the game for everyone. The unfinished round's chips go back, and a pot left by a tie is split among those who stay.",
          rank: "The leaver comes last. Among the rest, most chips wins.*",
          grace:
            "A lost connection counts as leaving only after 90 seconds. The turn clock keeps running meanwhile.",
          nobody: "If nobody is connected by then, the game ends with no winner.*",
        },
      },
      house: {
        title: "House rules that a host may turn on",
        points: {
          ten: "Ten penalty: whoever folded a 10 adds 10 chips, or all they have, to the pot when the round ends. In Hold'em it falls on a folded straight or triple instead.",
          knockout:
            "Knockout: a player with no chips drops out and watches, and the others play on to the last player or the last cards.",
          bot: "Bot takes over: a bot plays a leaver's seat, and the game goes on.",
        },
      },
      holdem: {
        title: "Hold'em, which a host may turn on",
        points: {
          shared:
            "After each player's card, two more are dealt face up and shared. They count as seen, and a round needs two more cards than players.",
          hands:
            "Your card and those two make a triple (all equal), a straight (three in a row, where 9 10 A and 10 A 2 count), a pair (yours equals one of them) or nothing, strongest first.",
          equal:
            "Between two hands of a kind the higher own card wins, with the ace as 1, so only equal ranks tie.",
          lit: "The table lights up the ranks that would beat the best card you can see.",
        },
      },
      keys: {
        title: "Keys",
        points: {
          dial: "↑ and ↓ change the amount, and A sets it to the most that you may add.",
          act: "B bets it, and so does Enter in the amount box. M matches at once, and F folds. C continues past a reveal.",
        },
      },
    },
  },
  {
    summary:
      "다른 사람의 카드는 다 보이는데 내 카드만 안 보여요. 내 카드가 가장 높다는 데 걸거나, 상대가 자기 카드를 낮다고 믿게 만드세요.",
    sections: {
      setUp: {
        title: "카드",
        points: {
          deck: "A(1)부터 10까지 네 가지 무늬, 모두 40장을 써요. 무늬로는 승부를 가리지 않아요.",
          players: "2~8명이 같은 수의 칩으로 시작해요.",
          counting: "한 번 나온 카드는 게임이 끝날 때까지 다시 나오지 않으니, 세어 두면 유리해요.",
        },
      },
      round: {
        title: "라운드 진행",
        points: {
          ante: "모두 기본 베팅으로 칩 1개를 내고 카드를 한 장씩 받아요.",
          opener:
            "첫 라운드는 첫 번째 자리가, 그다음부터는 직전 라운드의 승자가 선이에요. 차례는 자리 순서대로 돌아요.",
          tieOpener: "무승부였다면 같은 사람이 다시 선이 돼요.*",
          turn: "내 차례에는 다이하거나 칩을 내요. 칩은 1개 이상, 가장 높은 베팅에 맞출 만큼은 내야 해요. 딱 맞추면 콜, 더 내면 레이즈이고 체크는 없어요.",
          limit:
            "라운드에 남은 사람 중 칩이 가장 적은 사람이 받을 수 있는 만큼만 걸 수 있어서 사이드 팟이 없어요. 그 사람이 다이하면 한도가 올라가요.*",
          ahead:
            "내 차례가 오기 전에 미리 다이를 눌러 둘 수 있고, 다이하기 전까지는 취소할 수 있어요. 다른 사람은 알 수 없어요.",
          timeout: "제한 시간이 지나면 다이로 처리돼요.*",
          end: "한 명만 남으면 카드와 상관없이 그 사람이 이겨요. 남은 사람의 베팅이 모두 같아지면 가장 높은 카드가 이겨요.",
          broke: "기본 베팅을 내고 칩이 바닥난 사람이 있으면 베팅 없이 바로 카드를 공개해요.",
          reveal: "라운드가 끝나면 다이한 사람의 카드까지 모두 공개해요.",
        },
      },
      tie: {
        title: "무승부",
        points: {
          carry: "가장 높은 카드가 같으면 판돈은 다음 라운드로 이월돼요.",
          dealtIn:
            "이때는 칩이 없는 사람도 카드를 받아요. 칩이 없는 사람이 있으면 기본 베팅 없이 바로 카드를 공개해요.*",
          split:
            "다음 라운드를 할 카드가 모자라면 비긴 사람끼리 판돈을 나눠요. 남는 칩은 그 라운드의 선부터 차례대로 하나씩 가져가요.*",
        },
      },
      end: {
        title: "게임 종료",
        points: {
          when: "라운드의 승자가 정해졌을 때 칩이 없는 사람이 있거나, 남은 카드가 인원보다 적으면 게임이 끝나요.",
          winner: "칩이 가장 많은 사람이 이기고, 같으면 공동 승리예요.",
        },
      },
      leaving: {
        title: "도중에 나가면",
        points: {
          ends: "한 명이라도 나가면 게임이 끝나요. 진행 중이던 라운드의 칩은 돌려받고, 이월된 판돈은 남은 사람끼리 나눠요.",
          rank: "나간 사람은 꼴찌가 되고, 남은 사람 중 칩이 가장 많은 사람이 이겨요.*",
          grace: "연결이 끊기면 90초가 지나야 나간 것으로 봐요. 그동안에도 제한 시간은 흘러가요.",
          nobody: "그때 아무도 접속해 있지 않으면 승자 없이 끝나요.*",
        },
      },
      house: {
        title: "방장이 켤 수 있는 하우스 룰",
        points: {
          ten: "10 페널티: 10을 들고 다이하면 라운드가 끝날 때 칩 10개를 판돈에 내요. 모자라면 가진 칩을 모두 내요. 홀덤에서는 스트레이트나 트리플을 들고 다이하면 내요.",
          knockout:
            "서바이벌: 칩을 다 잃은 사람은 탈락해서 관전하고, 나머지는 한 명이 남거나 카드가 떨어질 때까지 계속해요.",
          bot: "봇이 이어받기: 나간 사람의 자리를 봇이 맡아 게임을 계속해요.",
        },
      },
      holdem: {
        title: "방장이 켤 수 있는 홀덤",
        points: {
          shared:
            "모두 카드를 한 장씩 받은 뒤 공유 카드 두 장을 펼쳐요. 공유 카드도 나온 카드로 치고, 한 라운드에 인원보다 두 장 더 필요해요.",
          hands:
            "내 카드와 공유 카드 두 장으로 족보를 만들어요. 트리플(세 장이 같음), 스트레이트(연속된 세 장, 9 10 A와 10 A 2도 인정), 페어(내 카드가 공유 카드 한 장과 같음), 족보 없음 순으로 강해요.",
          equal: "족보가 같으면 자기 카드가 높은 쪽이 이겨요. A는 1이고, 숫자가 같을 때만 비겨요.",
          lit: "보이는 카드 중 가장 강한 카드를 이기는 숫자는 테이블에 밝게 표시돼요.",
        },
      },
      keys: {
        title: "단축키",
        points: {
          dial: "↑와 ↓로 낼 칩을 조절하고, A로 최대에 맞춰요.",
          act: "B를 누르거나 입력 칸에서 Enter를 누르면 그만큼 베팅해요. M을 누르면 바로 콜하고, F를 누르면 다이해요. C는 카드 공개를 건너뛰어요.",
        },
      },
    },
  },
);

export function Rules() {
  return (
    <RulesSheet cards={["AS", "4D", "7C", "10H"]} bold summary={t.summary} sections={t.sections} />
  );
}
