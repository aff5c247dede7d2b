import type { ReportReason } from "../protocol";
import { defineTexts } from ".";

/** The player who reports and the operator who reads it see the same words. */
export const reportReasons = defineTexts<Record<ReportReason, string>>(
  {
    chat: "Abuse or spam in the chat",
    profile: "An offensive nickname, picture, room name or forfeit",
    video: "Something on their camera or microphone",
    cheating: "Cheating or stalling",
    other: "Something else",
  },
  {
    chat: "욕설이나 도배",
    profile: "불쾌한 닉네임, 사진, 방 이름, 벌칙",
    video: "부적절한 영상이나 음성",
    cheating: "부정행위나 고의 지연",
    other: "기타",
  },
);
