import { defineTexts } from "../../i18n";
import { RulesSection } from "../../table/RulesSheet";

const t = defineTexts(
  {
    title: "A tournament",
    points: {
      shape:
        "4 to 64 players play duels of Classic: up to 7 Swiss rounds, and then a knockout among the best. No duel is rated.",
      swiss:
        "In a Swiss round a win or a bye is 1 point, and a draw ½. Equal points are ranked by opponents' points, then by net chips, then by lot. You can join or return while Swiss rounds remain.",
      knockout:
        "In the knockout the best meets the worst. A drawn duel is played once more, and then the better placed goes on.",
      bank: "Beside the turn clock, each player has a time bank. Once it is spent, their turns are 5 seconds. At three times the bank the round in play becomes the last, and a tie in it is split.",
      absence:
        "You lose a duel if you leave it, or have not come after 60 seconds. Missing two in a row withdraws you.",
      organiser:
        "The next round starts 15 seconds after the last result. The organiser can hold it, remove a player, and correct a result, which everyone then sees marked.",
    },
  },
  {
    title: "대회",
    points: {
      shape:
        "4~64명이 클래식 1대1로 겨뤄요. 스위스 방식 예선을 최대 7경기 치른 뒤 상위권이 본선 토너먼트에 올라가요. 레이팅에는 반영되지 않아요.",
      swiss:
        "예선에서 승리와 부전승은 1점, 무승부는 ½점이에요. 승점이 같으면 상대 승점 합계, 칩 득실, 추첨 순으로 정해요. 예선이 남아 있으면 늦게 참가하거나 돌아올 수 있어요.",
      knockout:
        "본선에서는 1위와 최하위가 만나요. 비기면 한 번 더 겨루고, 또 비기면 순위가 높은 쪽이 올라가요.",
      bank: "차례 제한 시간과 별도로 각자 생각 시간이 있어요. 다 쓰면 차례마다 5초만 주어져요. 경기가 생각 시간의 세 배를 넘기면 그 라운드가 마지막이고, 거기서 비기면 판돈을 나눠요.",
      absence:
        "경기 중에 나가거나 60초 안에 오지 않으면 패배예요. 두 경기 연속으로 오지 않으면 기권으로 처리돼요.",
      organiser:
        "마지막 결과가 나오고 15초 뒤에 다음 경기가 시작돼요. 주최자는 다음 경기를 미루거나, 참가자를 제외하거나, 결과를 정정할 수 있어요. 정정한 사실은 모두에게 표시돼요.",
    },
  },
);

export function TournamentRules() {
  return (
    <div class="rules">
      <RulesSection title={t.title} points={t.points} />
    </div>
  );
}
