import { defineTexts } from "../../i18n";

export const t = defineTexts(
  {
    connecting: "Connecting…",
    reconnecting: "Reconnecting…",
    full: "Every spectator’s place is taken.",
    triesAgain: "This screen keeps trying by itself.",
    ended: "This screen link has ended",
    askAgain: "Ask for a new one, and open it here.",
    closed: "Nothing happened for a long time, so it has closed.",
    scan: "Scan to join",
    qrCode: "QR code to join",
    freeSeats: (count: number) => (count === 1 ? "1 free seat" : `${count} free seats`),
    link: {
      name: "Screen link",
      title: "Screen link",
      copy: "Copy screen link",
      share: "Share the screen link",
    },
    open: "Open the screen",
    liveCards: "Live cards",
  },
  {
    connecting: "연결하는 중…",
    reconnecting: "다시 연결하는 중…",
    full: "관전 자리가 다 찼어요.",
    triesAgain: "자동으로 계속 다시 시도해요.",
    ended: "이 화면 링크는 끝났어요",
    askAgain: "새 링크를 받아 여기서 열어 주세요.",
    closed: "오랫동안 아무 일이 없어 닫혔어요.",
    scan: "QR을 찍고 들어오세요",
    qrCode: "참가용 QR 코드",
    freeSeats: (count) => `빈자리 ${count}석`,
    link: {
      name: "화면 링크",
      title: "화면 링크",
      copy: "화면 링크 복사",
      share: "화면 링크 공유",
    },
    open: "화면 열기",
    liveCards: "카드 실시간 공개 중",
  },
);
