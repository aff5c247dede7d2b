// This is the list of what is stored. A table that gains a player's data gains a line here.

import { defineTexts, list } from "../../i18n";
import { t as words } from "../../i18n/site";
import { KEPT, type SiteFacts, TOKENS } from "../../protocol";

/** False where this site's settings leave it out. */
export type Line = string | false;
type Stored = [what: string, howLong: string] | false;

const minutesIdle = (site: SiteFacts): number => Math.ceil(site.idle_room_seconds / 60);

export const t = defineTexts(
  {
    summary: ({ name }: SiteFacts) =>
      `${name} stores only what its games need. It has no advertising and no trackers, and it sells nothing about you.`,
    storedTitle: "What is stored, and for how long",
    stored: (site: SiteFacts): Stored[] => [
      [
        "Your nickname, picture, rating, stars on the ladder, results in the daily five and blocks, and when you first and last came",
        `Until you delete your account.${site.guests ? ` A guest is deleted after ${words.days(site.session_days)} without a visit, once any token or report has expired.` : ""}`,
      ],
      site.providers.length > 0 && [
        `If you sign in (${list(site.providers)}): your id there, and the name and picture address that it offers. No email address and no password`,
        "Until you delete your account.",
      ],
      site.guests &&
        site.providers.length > 0 && [
          "The public ids that you had as a guest, so that a mute or a block follows you",
          "The latest 20, until you delete your account.",
        ],
      [
        "A hash of any nickname that was removed from your account",
        "Until you delete your account.",
      ],
      [
        "A cookie that keeps you signed in",
        `Until you sign out, or for ${words.days(site.session_days)} after your last visit.`,
      ],
      site.guests && [
        "A cookie that only tests whether your browser keeps cookies",
        "For an hour.",
      ],
      [
        "A token that you make for a program, as a hash",
        `Until you revoke it, or for ${TOKENS.days} days.`,
      ],
      [
        "Finished games: the cards, the moves and who sat where",
        "Until all of their players are deleted. Deleting your account takes your name out of them.",
      ],
      [
        "Your mistakes in each duel that your profile has charted. No other player sees them",
        "Until you delete your account.",
      ],
      [
        "A running tournament’s players, results and recent chat",
        "Until it has ended or been abandoned, and has then expired.",
      ],
      [
        "Finished tournaments: the results, who came where, the organiser and the name that they gave it",
        "Until its players and its organiser are all deleted. Deleting your account takes your name out of it, and a name that you gave it.",
      ],
      [
        "A room’s game and its recent chat",
        `Until the room has been idle for ${minutesIdle(site)} min.`,
      ],
      [
        "A kept room’s members, scores and bars",
        `Until its owner deletes it, or it goes unused for ${KEPT.days} days. If its owner leaves the site, it passes to a member.`,
      ],
      [
        "A name or a forfeit that you give a room",
        "Until it is changed, the room is deleted, or your account is deleted or banned. An open room remembers the last three, for reports.",
      ],
      [
        "A report, with the chat, room names and forfeits that it quotes, and the nickname of its subject",
        "For 90 days, even if its subject or its sender deletes their account. A sender who does is no longer named.",
      ],
      [
        "If you were reported or blocked and then delete your account: those blocks, and a hash of your sign-in id",
        "For 90 days, or until a ban ends.",
      ],
      ["That you left a rated game before it began", "For a day."],
      [
        "Your IP address, to limit abuse",
        "For about a day, or while a room or a tournament that you made is open.",
      ],
      [
        "Your answers in the daily five, your time zone when you gave them, and your public id",
        "In your own browser, until you sign out or clear it. A result that has not reached your account stays until you sign in again.",
      ],
      [
        "Your language, other preferences and the way back to your last room",
        "In your own browser, until you clear it.",
      ],
    ],
    addressTitle: "Who can see your IP address",
    address: (site: SiteFacts): Line[] => [
      `Whoever runs this site${site.cloudflare ? ", and Cloudflare, which hosts it" : ""}. It is not in the site’s own log.`,
      site.relay_hosts.length > 0
        ? "The people in a call with you, unless you choose to hide your address. Nobody else in a room can."
        : "The people in a call with you. This site has no relay, so a call cannot hide your address. Nobody else in a room can see it.",
      "Whoever holds a big screen’s link counts as one of the call, once you put your camera on that screen.",
      site.stun_hosts.length + site.relay_hosts.length > 0 &&
        `During a call, the servers that help to connect it: ${list([...new Set([...site.stun_hosts, ...site.relay_hosts])])}.`,
      site.providers.length > 0 && "A sign-in provider, when you choose it.",
    ],
    videoTitle: "Who can see your video",
    video: (site: SiteFacts): Line[] => [
      "Only people in your room’s call. Those who share an invite link see each other when they join it; anyone else, only after you both agree. Spectators never can.",
      "Anyone who watches a big screen or its stream, but only while you have put your camera on it. A screen never gets your sound.",
      `Video and sound are encrypted from browser to browser, and the site never stores them.${site.relay_hosts.length > 0 ? " A relay may carry them, but cannot read them." : ""}`,
      "Your face is found on each viewer’s own device, only to place the card.",
      "You choose whether others may save a picture of the table with your camera in it. Nothing can stop someone from recording their own screen.",
    ],
    othersTitle: "What others can see",
    others: [
      "Other players see your nickname, picture, rating and past games, and those in your room see your chat.",
      "A big screen shows the table’s nicknames, pictures and play to anyone with its link, but not the chat. It shows live cards only while every seated player agrees.",
      "Anyone with a finished game’s link can see that game and its players’ nicknames.",
      "Anyone with a tournament’s link can see its players, results and games. While it runs, they can also read its chat.",
      "Whoever runs this site can read everything that is stored.",
    ],
    choicesTitle: "Your choices",
    choices: [
      "Your account page lets you download your data. The download leaves out your IP address, and who has blocked or reported you.",
      "There you can also delete your account at once. A banned account, a guest’s too, is kept until its ban ends.",
      "What has expired is deleted in the next clean-up, which any visit to the site may set off. On a quiet site that can be later.",
      "The site’s backups keep a copy until whoever runs it deletes them.",
    ],
    noContact: "Whoever runs this site has not given a contact.",
  },
  {
    summary: ({ name }) =>
      `${name}에서는 게임에 필요한 정보만 저장해요. 광고와 추적기가 없고, 정보를 판매하지 않아요.`,
    storedTitle: "저장하는 정보와 보관 기간",
    stored: (site) => [
      [
        "닉네임, 사진, 레이팅, 봇 대결 진행 상황, 오늘의 다섯 문제 결과, 차단 목록, 처음과 마지막 방문 시각",
        `계정을 삭제할 때까지 보관해요.${site.guests ? ` 게스트는 ${site.session_days}일 동안 방문이 없고 토큰과 신고도 만료되면 삭제돼요.` : ""}`,
      ],
      site.providers.length > 0 && [
        `로그인한 경우(${list(site.providers)}): 그 서비스의 회원 ID, 제공받은 이름과 사진 주소. 이메일과 비밀번호는 저장하지 않아요`,
        "계정을 삭제할 때까지 보관해요.",
      ],
      site.guests &&
        site.providers.length > 0 && [
          "채팅 가리기와 차단이 이어지도록 남겨 두는 게스트 시절의 공개 ID",
          "최근 20개를 계정을 삭제할 때까지 보관해요.",
        ],
      ["운영자가 초기화한 닉네임의 해시", "계정을 삭제할 때까지 보관해요."],
      [
        "로그인을 유지하는 쿠키",
        `로그아웃할 때까지, 또는 마지막 방문 후 ${site.session_days}일 동안 보관해요.`,
      ],
      site.guests && ["브라우저가 쿠키를 저장하는지 확인하는 쿠키", "한 시간 동안 보관해요."],
      ["프로그램용 토큰의 해시", `폐기할 때까지, 길어도 ${TOKENS.days}일 동안 보관해요.`],
      [
        "끝난 게임의 카드, 진행 내용, 참가자",
        "참가자가 모두 삭제될 때까지 보관해요. 계정을 삭제하면 기록에서 내 이름이 지워져요.",
      ],
      [
        "내 프로필에서 분석한 1:1 대결별 실수. 다른 플레이어에게는 보이지 않아요",
        "계정을 삭제할 때까지 보관해요.",
      ],
      ["진행 중인 대회의 참가자, 결과, 최근 채팅", "대회가 끝나거나 방치된 뒤 만료되면 삭제돼요."],
      [
        "끝난 대회의 결과, 순위, 주최자, 대회 이름",
        "참가자와 주최자가 모두 삭제될 때까지 보관해요. 계정을 삭제하면 내 이름과 내가 정한 대회 이름이 지워져요.",
      ],
      ["방의 게임과 최근 채팅", `방을 ${minutesIdle(site)}분 동안 쓰지 않으면 삭제돼요.`],
      [
        "보관한 방의 멤버, 점수, 입장 금지 목록",
        `주인이 삭제하거나 ${KEPT.days}일 동안 쓰지 않으면 삭제돼요. 주인이 사이트를 떠나면 다른 멤버가 이어받아요.`,
      ],
      [
        "내가 정한 방 이름과 벌칙",
        "바뀌거나, 방이 삭제되거나, 내 계정이 삭제 또는 정지될 때까지 보관해요. 열려 있는 방은 신고에 대비해 최근 3개를 기억해요.",
      ],
      [
        "신고 내용, 함께 첨부된 채팅과 방 이름과 벌칙, 신고된 사람의 닉네임",
        "어느 쪽이 계정을 삭제해도 90일 동안 보관해요. 신고한 사람이 삭제하면 그 이름은 지워져요.",
      ],
      [
        "신고나 차단을 당한 뒤 계정을 삭제한 경우: 그 차단 기록과 로그인 ID의 해시",
        "90일 동안, 또는 정지가 끝날 때까지 보관해요.",
      ],
      ["랭크 게임을 시작 전에 나간 기록", "하루 동안 보관해요."],
      [
        "남용을 막기 위한 IP 주소",
        "약 하루 동안, 또는 내가 만든 방이나 대회가 열려 있는 동안 보관해요.",
      ],
      [
        "오늘의 다섯 문제에서 고른 답, 그때의 시간대, 내 공개 ID",
        "내 브라우저에만 저장되고, 로그아웃하거나 직접 지우면 사라져요. 계정에 아직 보내지 못한 결과는 다시 로그인할 때까지 남아요.",
      ],
      [
        "언어 등의 설정과 마지막 방으로 돌아가는 데 필요한 정보",
        "내 브라우저에만 저장되고, 직접 지울 수 있어요.",
      ],
    ],
    addressTitle: "내 IP 주소를 볼 수 있는 곳",
    address: (site) => [
      `사이트 운영자${site.cloudflare ? "와 사이트를 호스팅하는 Cloudflare" : ""}가 볼 수 있어요. 사이트 자체의 로그에는 남지 않아요.`,
      site.relay_hosts.length > 0
        ? "주소 숨기기를 켜지 않으면 통화 상대가 볼 수 있어요. 방의 다른 사람은 볼 수 없어요."
        : "통화 상대가 볼 수 있어요. 이 사이트에는 중계 서버가 없어서 통화 중에 주소를 숨길 수 없어요. 방의 다른 사람은 볼 수 없어요.",
      "큰 화면에 내 카메라를 올리면, 그 화면 링크를 가진 사람도 통화 상대와 똑같이 볼 수 있어요.",
      site.stun_hosts.length + site.relay_hosts.length > 0 &&
        `통화 중에는 연결을 돕는 서버가 볼 수 있어요: ${list([...new Set([...site.stun_hosts, ...site.relay_hosts])])}`,
      site.providers.length > 0 && "로그인할 때 내가 고른 로그인 서비스가 볼 수 있어요.",
    ],
    videoTitle: "내 영상을 볼 수 있는 사람",
    video: (site) => [
      "같은 방의 통화 참가자만 볼 수 있어요. 같은 초대 링크로 온 사람끼리는 통화에 들어오면 바로 보이고, 그 밖에는 서로 동의해야 보여요. 관전자는 볼 수 없어요.",
      "내가 큰 화면에 카메라를 올린 동안에는 그 화면이나 방송을 보는 누구나 볼 수 있어요. 소리는 큰 화면으로 나가지 않아요.",
      `영상과 소리는 브라우저 사이에서 암호화되고, 사이트에 저장되지 않아요.${site.relay_hosts.length > 0 ? " 중계 서버를 거치더라도 서버는 내용을 볼 수 없어요." : ""}`,
      "카드를 이마에 올리기 위한 얼굴 위치는 보는 사람의 기기 안에서만 찾아요.",
      "내 카메라가 나온 테이블 사진을 남이 저장해도 되는지는 내가 정해요. 다만 상대가 자기 화면을 녹화하는 것까지 막을 수는 없어요.",
    ],
    othersTitle: "다른 사람에게 보이는 정보",
    others: [
      "다른 플레이어는 내 닉네임, 사진, 레이팅, 지난 게임을 볼 수 있고, 같은 방 사람은 채팅도 볼 수 있어요.",
      "큰 화면 링크가 있으면 누구나 테이블의 닉네임과 사진, 게임 진행을 볼 수 있어요. 채팅은 나오지 않고, 실시간 카드는 앉은 사람이 모두 동의한 동안에만 나와요.",
      "끝난 게임의 링크가 있으면 누구나 그 게임과 참가자의 닉네임을 볼 수 있어요.",
      "대회 링크가 있으면 누구나 참가자, 결과, 게임을 볼 수 있고, 진행 중에는 채팅도 볼 수 있어요.",
      "사이트 운영자는 저장된 정보를 모두 볼 수 있어요.",
    ],
    choicesTitle: "내가 할 수 있는 일",
    choices: [
      "계정 페이지에서 내 데이터를 내려받을 수 있어요. IP 주소와 나를 차단하거나 신고한 사람의 정보는 빠져요.",
      "계정도 그곳에서 바로 삭제할 수 있어요. 다만 정지된 계정은 게스트라도 정지가 끝날 때까지 보관해요.",
      "보관 기간이 지난 정보는 다음 정리 때 삭제돼요. 정리는 방문이 있을 때 실행되므로, 한산한 사이트에서는 늦어질 수 있어요.",
      "사이트의 백업에는 운영자가 지울 때까지 사본이 남아요.",
    ],
    noContact: "운영자가 연락처를 등록하지 않았어요.",
  },
);
