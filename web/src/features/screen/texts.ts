import { defineTexts } from "../../i18n";

export const t = defineTexts(
  {
    title: "Big screen",
    about:
      "Show this table on a television, a projector or a stream. The link needs no account and takes no seat.",
    watching: (count: number) =>
      ["No screen has opened the link yet.", "A screen shows this table."][count] ??
      `${count} screens show this table.`,
    make: "Make a screen link",
    madeElsewhere: "The link was made in another tab. To copy one here, make a new link.",
    replace: "Make a new link",
    end: "End the link",
    keep: "Keep the link",
    endsTheOld:
      "Every screen on the present link goes dark, and each yes to cards or a camera is forgotten.",
    hideCode: "Hide the code and QR",
    hideCodeHint: "For a stream: hides them on the screen, on this page and in its address bar.",
    notOffered:
      "Cards show only at each reveal. Live cards and cameras are not offered in a rated game, on the ladder, with a bot seated, or in the organiser’s own duel.",
    ask: "Show live cards on the big screen?",
    risk: "Whoever has its link can then see every card, their own too.",
    showCards: "Show live cards",
    agreed: (count: number, of: number) => `It takes everyone’s yes: ${count} of ${of} so far.`,
    areLive: "Cards are live on the big screen",
    stop: "Stop",
  },
  {
    title: "큰 화면",
    about: "TV나 프로젝터, 방송에 이 테이블을 띄워요. 계정이 필요 없고 자리도 차지하지 않아요.",
    watching: (count) =>
      count === 0
        ? "아직 링크를 연 화면이 없어요."
        : `화면 ${count}대에 이 테이블이 나오고 있어요.`,
    make: "화면 링크 만들기",
    madeElsewhere: "다른 탭에서 만든 링크예요. 여기서 복사하려면 새 링크를 만들어 주세요.",
    replace: "새 링크 만들기",
    end: "링크 끝내기",
    keep: "그대로 두기",
    endsTheOld: "지금 링크로 연 화면이 모두 꺼지고, 카드와 카메라에 대한 동의도 지워져요.",
    hideCode: "방 코드와 QR 숨기기",
    hideCodeHint: "방송할 때 써요. 큰 화면과 이 페이지, 주소창에서 숨겨요.",
    notOffered:
      "카드는 라운드가 끝날 때만 나와요. 랭크 게임, 봇과 하는 게임, 주최자의 대결에서는 실시간 카드와 카메라를 쓸 수 없어요.",
    ask: "큰 화면에 카드를 실시간으로 보여 줄까요?",
    risk: "화면 링크가 있는 사람은 자기 카드까지 모두 볼 수 있게 돼요.",
    showCards: "카드 실시간 공개",
    agreed: (count, of) => `모두 동의해야 해요. 지금 ${of}명 중 ${count}명이 동의했어요.`,
    areLive: "큰 화면에 카드 공개 중",
    stop: "중지",
  },
);
