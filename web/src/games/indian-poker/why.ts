// Words the facts that decide a move, for a puzzle and for a past game's review alike.

import { defineTexts } from "../../i18n";
import type { HoldemHand, Point, Reason } from "../../protocol";
import { rankOf } from "../../ui/Card";

type Price = Extract<Point, { needs: number }>;
type Points = { [P in Point as P["kind"]]: (point: P, reason: Reason) => string };

/** One or two sentences: your chance, and then what settles it. */
export function why(reason: Reason): string {
  const { point } = reason;
  const settles = (t.points[point.kind] as (point: Point, reason: Reason) => string)(point, reason);
  const isOfTheGame = point.kind === "game_won" || point.kind === "last_chance";
  return isOfTheGame ? settles : `${t.chance(reason)} ${settles}`;
}

const chips = (count: number): string => (count === 1 ? "1 chip" : `${count} chips`);
const isHoldem = ({ order }: Reason): boolean => order === "holdem";
/** Whether the count alone says who wins a showdown. */
const isSure = ({ better, equal, unseen }: Reason): boolean =>
  [better, equal].includes(unseen) || better + equal === 0;
/** A raise that wins most showdowns can be worse than a match only by letting the rival bet again. */
const isReopening = ({ if_met }: { if_met: number }): boolean => if_met > 50;

const ENGLISH_HANDS: Record<HoldemHand, string> = {
  pair: "a pair",
  straight: "a straight",
  triple: "a triple",
};
const KOREAN_HANDS: Record<HoldemHand, string> = {
  pair: "페어",
  straight: "스트레이트",
  triple: "트리플",
};

function englishChance(reason: Reason): string {
  const { card, hand, unseen, better, equal, counted, read } = reason;
  const rank = rankOf(card) === "A" ? "ace" : rankOf(card);
  const made = hand ? ENGLISH_HANDS[hand] : "no hand";
  const theirs = `their ${rank}${isHoldem(reason) ? ` (which makes ${made})` : ""}`;
  if (isSure(reason)) {
    const does = better ? "beats" : equal ? "ties with" : "loses to";
    return `Every card that you could hold ${does} ${theirs}.`;
  }
  const beat = better === 0 ? "none beats" : better === 1 ? "1 beats" : `${better} beat`;
  const tie = equal === 0 ? "" : ` and ${equal} ${equal === 1 ? "ties" : "tie"} (worth half)`;
  const count = `Of the ${unseen} cards that you could hold, ${beat} ${theirs}${tie}`;
  if (read === null) return `${count}: a chance of ${counted}%.`;
  const [seems, moves] = read < counted ? ["weak", "down"] : ["strong", "up"];
  return `${count}; but they can see yours, and bet like this more often when it is ${seems}, so your chance goes ${moves} from ${counted}% to about ${read}%.`;
}

function koreanChance(reason: Reason): string {
  const { card, hand, unseen, better, equal, counted, read } = reason;
  const made = isHoldem(reason) ? `(${hand ? KOREAN_HANDS[hand] : "족보 없음"})` : "";
  const theirs = `상대의 ${rankOf(card)}${made}`;
  if (isSure(reason)) {
    const does = better ? "보다 강해요" : equal ? " 카드와 비겨요" : "보다 약해요";
    return `내 카드가 무엇이든 ${theirs}${does}.`;
  }
  const beat = better === 0 ? "없고" : `${better}장`;
  const tie = equal === 0 ? "" : `, 비기는 카드는 ${equal}장`;
  const count = `내 카드일 수 있는 ${unseen}장 중 ${theirs}보다 강한 카드는 ${beat}${tie}`;
  const chance = equal === 0 ? "승률은" : "승률(무승부는 절반)은";
  if (read === null) return `${count}이라 ${chance} ${counted}%예요.`;
  const [seems, moves] = read < counted ? ["약한", "내려가요"] : ["강한", "올라가요"];
  return `${count}이지만, 상대는 내 카드가 ${seems} 걸 보고 이렇게 걸 때가 많아서 ${chance} ${counted}%에서 약 ${read}%로 ${moves}.`;
}

const finedCards = (count: number, reason: Reason): string =>
  isHoldem(reason)
    ? `${count} of those cards ${count === 1 ? "makes" : "make"} a straight or a triple`
    : `${count} of those cards ${count === 1 ? "is a ten" : "are tens"}`;
const koreanFined = (reason: Reason): string => (isHoldem(reason) ? "스트레이트나 트리플" : "10");

const englishPrice = (point: Price): string =>
  `Matching risks ${chips(point.chips)} to win ${point.pot}`;

const english: Points = {
  cheap: (point) =>
    `${englishPrice(point)}, which is worth it with any chance over ${point.needs}%.`,
  dear: (point, reason) => {
    const price = `${englishPrice(point)}, which needs a chance of ${point.needs}%, so fold`;
    if (point.fined === null) return `${price}.`;
    return point.fined === 0
      ? `${price}: none of those cards can bring the penalty.`
      : `${price} and risk the penalty (${finedCards(point.fined, reason)}).`;
  },
  close: (point) =>
    `${englishPrice(point)}, which needs a chance of ${point.needs}%, so a match and a fold come to much the same.`,
  worth_a_chip: ({ pot }) =>
    `One chip keeps you in for a pot of ${pot}, while a fold gives it away for certain.`,
  not_worth_a_chip: () =>
    "They can see your card and will rarely be scared off, so even one chip is wasted: fold.",
  marginal: () =>
    "Betting one chip wins about as much as it loses here, so a bet and a fold come to much the same.",
  penalty: (point, reason) =>
    `The penalty settles it: ${finedCards(point.fined, reason)}, and folding one would cost you ${chips(point.chips)} extra, so stay in.`,
  ahead: (point) =>
    `They cannot see how weak their own card is, so put in ${chips(point.chips)} and make them pay.`,
  bluff: (point) =>
    `Still, they cannot see their own card, and fold to ${chips(point.chips)} about ${point.folds}% of the time${point.penalty ? `, which costs them a penalty of ${point.penalty} too` : ""}, so a bluff is worth trying.`,
  too_much: (point) =>
    isReopening(point)
      ? `Putting in ${chips(point.chips)} lets them raise back when they see that your card is weak, while a match goes straight to the showdown.`
      : point.if_met < 3
        ? `Putting in ${chips(point.chips)} risks too much: they can see your card, and when they stay in you are all but sure to lose.`
        : `Putting in ${chips(point.chips)} risks too much: they fold when your card is strong, and when they stay in your chance is only about ${point.if_met}%.`,
  scares_off: (point) =>
    `They fold to ${chips(point.chips)} about ${point.folds}% of the time, while a smaller bet keeps them paying.`,
  game_won: () =>
    "You are so far ahead that folding every round from here still wins the game, so risk nothing.",
  last_chance: () =>
    "It is the last round and a fold would lose the game, so stay in whatever the odds.",
};

const koreanPrice = (point: Price): string =>
  `칩 ${point.chips}개를 내고 판돈의 칩 ${point.pot}개를 노릴 때는 승률이 ${point.needs}%`;

const korean: Points = {
  cheap: (point) => `${koreanPrice(point)}만 넘어도 이득이니 따라가는 게 나아요.`,
  dear: (point) => {
    const price = `${koreanPrice(point)}는 돼야 하니`;
    if (point.fined === null) return `${price} 다이가 나아요.`;
    return point.fined === 0
      ? `${price} 다이가 낫고, 페널티를 낼 카드도 남지 않았어요.`
      : `${price}, 페널티를 낼 카드가 ${point.fined}장 남았어도 다이가 나아요.`;
  },
  close: (point) => `${koreanPrice(point)}는 돼야 해서 콜이든 다이든 큰 차이가 없어요.`,
  worth_a_chip: ({ pot }) =>
    `칩 하나면 판돈의 칩 ${pot}개를 노릴 수 있지만, 다이하면 그대로 내주게 돼요.`,
  not_worth_a_chip: () =>
    "상대는 내 카드를 보고 따라오니 칩 하나도 더 걸지 말고 다이하는 게 나아요.",
  marginal: () => "칩 하나를 걸어도 따는 만큼 잃으니 베팅이든 다이든 큰 차이가 없어요.",
  penalty: (point, reason) =>
    `안 나온 카드 중 ${point.fined}장이 ${koreanFined(reason)}인데 그걸 들고 다이하면 칩 ${point.chips}개를 더 내니, 페널티 때문에라도 버티는 게 나아요.`,
  ahead: (point) => `상대는 자기 카드가 약한 줄 모르니, 칩 ${point.chips}개를 걸어 판을 키우세요.`,
  bluff: (point) =>
    `그래도 칩 ${point.chips}개를 걸면 자기 카드를 못 보는 상대가 약 ${point.folds}% 확률로 다이하${point.penalty ? `고 페널티로 칩 ${point.penalty}개도 내` : ""}니 블러핑할 만해요.`,
  too_much: (point) =>
    isReopening(point)
      ? `칩 ${point.chips}개를 걸면 내 카드가 약할 때 상대가 다시 레이즈할 수 있으니, 콜해서 바로 승부를 보는 게 나아요.`
      : point.if_met < 3
        ? `상대가 따라오면 거의 틀림없이 내가 지니까, 칩 ${point.chips}개를 거는 건 무리예요.`
        : `상대는 내 카드가 약할 때 따라오고 그때 승률은 약 ${point.if_met}%뿐이라, 칩 ${point.chips}개를 거는 건 무리예요.`,
  scares_off: (point) =>
    `칩 ${point.chips}개를 걸면 상대가 약 ${point.folds}% 확률로 다이해 버리니, 작게 걸어 따라오게 하세요.`,
  game_won: () => "지금부터 모든 라운드에서 다이해도 이길 만큼 앞서 있으니 모험할 이유가 없어요.",
  last_chance: () => "마지막 라운드이고 다이하면 게임에서 지니, 승률이 얼마든 버텨야 해요.",
};

const t = defineTexts(
  { chance: englishChance, points: english },
  { chance: koreanChance, points: korean },
);
