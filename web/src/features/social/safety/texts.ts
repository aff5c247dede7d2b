import { defineTexts } from "../../../i18n";
import { who } from "../../../i18n/korean";
import { type Named, say } from "../../../i18n/names";

export const t = defineTexts(
  {
    mute: "Mute",
    muteHint: "Hides their chat and reactions from you.",
    block: "Block",
    blockHint:
      "Mutes them, ends your call with them, and keeps you apart in quick match. They are not told.",
    report: "Report…",
    reason: "What is wrong?",
    note: "Anything to add? (optional)",
    attached:
      "The room’s name, forfeit and recent chat go to the site’s operator with your report. Video is never recorded.",
    send: "Send report",
    sent: "Thank you. The site’s operator has your report.",
    nobodyBlocked: "You have blocked nobody. To block a player, choose their name in a room.",
    unblock: "Unblock",
    unblockPlayer: (name: Named) => say`Unblock ${name}`,
  },
  {
    mute: "채팅 가리기",
    muteHint: "이 플레이어의 채팅과 감정 표현이 보이지 않아요.",
    block: "차단",
    blockHint:
      "채팅을 가리고 통화를 끊어요. 빠른 대전에서도 만나지 않아요. 상대에게는 알리지 않아요.",
    report: "신고하기",
    reason: "어떤 문제가 있나요?",
    note: "자세한 내용 (선택)",
    attached:
      "이 방의 이름, 벌칙, 최근 채팅이 신고와 함께 운영자에게 전달돼요. 영상은 녹화되지 않아요.",
    send: "신고 보내기",
    sent: "신고가 접수됐어요. 알려 주셔서 고마워요.",
    nobodyBlocked: "차단한 플레이어가 없어요. 방에서 닉네임을 누르면 차단할 수 있어요.",
    unblock: "차단 해제",
    unblockPlayer: (name) => say`${who(name)} 차단 해제`,
  },
);
