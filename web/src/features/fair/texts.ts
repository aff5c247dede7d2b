import { defineTexts } from "../../i18n";

export const t = defineTexts(
  {
    marks: {
      verified: "Deal verified",
      late: "Deal checked without your seed",
      unseeded: "Deal checked without your seed",
      replacement: "Deal checked without your seed",
      failed: "Deal check failed",
    },
    checked: (cards: number) =>
      "The server's secret seed matches its commitment. Your browser repeated the shuffle, and " +
      (["no card was dealt.", "the card that you were shown is in place."][cards] ??
        `all ${cards} cards that you were shown are in place.`),
    seeds: {
      verified:
        "Your browser added a seed after the server had committed to its own, so the server could not choose the cards alone.",
      late: "The game began before your seed was counted, so nothing of yours kept the server from choosing the cards.",
      unseeded:
        "This browser had no seat before the game began and added no seed, so nothing of yours kept the server from choosing the cards.",
      replacement:
        "While you were disconnected, the server moved on from a deal that already had your seed. A game may simply have gone by. But the server could also have dropped a deck that it disliked, so your seed proves nothing this time.",
    },
    gaps: "You missed some hands or rounds. Those after them fit the shuffle, but cards could have been skipped meanwhile.",
    limits:
      "This does not prove that nobody saw your cards: whoever runs the server can, and players can tell each other theirs.",
    faults: {
      swapped: "The server replaced its commitment, or did not reveal its seed.",
      method: "The server revealed its seeds in a form that this page does not know.",
      commitment: "The revealed seed is not the one that the server committed to.",
      dropped: "The server confirmed your seed, then shuffled without it.",
      seats: "The shuffle used a seed that came from no player.",
      cards: "A card that you were shown is not the one that the seeds give.",
    },
    distrust: "Do not trust this game's result. Keep the values below as evidence.",
    commitment: "Commitment (SHA-256)",
    serverSeed: "Server seed",
    yourSeed: "Your seed",
    details: "Details",
    dismiss: "Dismiss",
  },
  {
    marks: {
      verified: "셔플 검증 완료",
      late: "내 시드 없이 셔플 확인",
      unseeded: "내 시드 없이 셔플 확인",
      replacement: "내 시드 없이 셔플 확인",
      failed: "셔플 검증 실패",
    },
    checked: (cards) =>
      "서버의 비밀 시드가 서버가 약속한 값과 일치해요. 브라우저가 셔플을 그대로 다시 해 보니 " +
      (cards > 0
        ? `내가 본 카드 ${cards}장이 모두 제자리에 있었어요.`
        : "나눠 준 카드는 없었어요."),
    seeds: {
      verified:
        "서버가 시드를 정한 뒤에 내 브라우저가 시드를 더했기 때문에, 서버 혼자서는 카드를 고를 수 없었어요.",
      late: "내 시드가 반영되기 전에 게임이 시작됐어요. 그래서 서버가 카드를 고르지 않았다고 장담할 수는 없어요.",
      unseeded:
        "게임이 시작될 때 이 브라우저는 자리에 없어서 시드를 더하지 못했어요. 그래서 서버가 카드를 고르지 않았다고 장담할 수는 없어요.",
      replacement:
        "연결이 끊긴 사이에 서버가 내 시드가 들어간 셔플 대신 새 셔플을 준비했어요. 그동안 다른 게임이 진행됐을 수 있어요. 다만 서버가 마음에 안 드는 덱을 버렸을 가능성도 있어서, 이번에는 내 시드가 증거가 되지 못해요.",
    },
    gaps: "놓친 판이 있어요. 그 뒤의 카드는 셔플과 맞지만, 그사이에 건너뛴 카드가 있는지는 알 수 없어요.",
    limits:
      "아무도 내 카드를 보지 않았다는 증거는 아니에요. 서버 운영자는 카드를 볼 수 있고, 플레이어끼리 서로 알려 줄 수도 있어요.",
    faults: {
      swapped: "서버가 약속한 값을 바꿨거나 시드를 공개하지 않았어요.",
      method: "서버가 이 페이지가 모르는 형식으로 시드를 공개했어요.",
      commitment: "공개된 시드가 서버가 약속한 값과 달라요.",
      dropped: "서버가 내 시드를 받고도 셔플에 넣지 않았어요.",
      seats: "어느 플레이어도 내지 않은 시드가 셔플에 쓰였어요.",
      cards: "내가 본 카드 중에 시드로 계산한 것과 다른 카드가 있어요.",
    },
    distrust: "이 게임의 결과를 믿지 마세요. 아래 값을 증거로 보관해 두세요.",
    commitment: "약속한 값 (SHA-256)",
    serverSeed: "서버 시드",
    yourSeed: "내 시드",
    details: "자세히",
    dismiss: "닫기",
  },
);
