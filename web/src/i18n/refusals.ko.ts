import { minutesTo, timeOf } from ".";
import type { RefusalTexts } from "./refusals";

const fields: Record<string, string> = {
  turn_seconds: "제한 시간은",
  chips: "시작 칩은",
  max_players: "최대 인원은",
  hands: "판 수는",
};

const texts: Record<string, string> = { name: "방 이름은", forfeit: "벌칙은" };

const hourlyLimits: Record<string, string> = {
  guests: "한 시간 동안 이 네트워크에서 게스트가 너무 많이 들어왔어요.",
  rooms: "한 시간 동안 이 네트워크에서 방을 너무 많이 만들었어요.",
  wrong_codes: "방 코드를 너무 많이 틀렸어요. 초대 링크로는 들어갈 수 있어요.",
  writes: "한 시간 동안 이 네트워크에서 변경이 너무 많았어요.",
  hourly: "한 시간 동안 너무 여러 번 요청했어요.",
};

export const ko: RefusalTexts = {
  offline: "서버에 연결할 수 없어요. 인터넷 연결을 확인하고 다시 시도해 주세요.",
  socketsBlocked:
    "게임에 필요한 웹소켓 연결을 네트워크가 막고 있는 것 같아요. 다른 네트워크를 쓰거나 프록시, VPN을 꺼 보세요.",
  malformed: "서버가 요청을 읽지 못했어요. 새로고침한 뒤 다시 시도해 주세요.",
  too_large: "너무 커서 보낼 수 없어요.",
  too_fast: ({ field = "", until = 0 }) => {
    if (field === "rows")
      return `이 네트워크의 오늘 이용량을 다 썼어요. 하던 게임은 끝까지 할 수 있고, 새 게임은 ${timeOf(until)}부터 할 수 있어요.`;
    if (field === "walkouts")
      return `랭크 게임을 시작하자마자 여러 번 나가서, ${minutesTo(until)}분 뒤에 다시 상대를 찾을 수 있어요.`;
    return hourlyLimits[field]
      ? `${hourlyLimits[field]} ${minutesTo(until)}분 뒤에 다시 시도해 주세요.`
      : "너무 빨라요. 잠시 후 다시 시도해 주세요.";
  },
  not_found: "찾을 수 없어요.",
  not_signed_in: "로그아웃되었어요. 다시 로그인해 주세요.",
  wrong_origin: "사이트의 원래 주소가 아니에요. 사이트에 직접 접속해 주세요.",
  unavailable: "지금은 처리할 수 없어요. 다시 시도해 주세요.",

  name_taken: "이미 쓰고 있거나 너무 비슷한 닉네임이 있어요.",
  name_length: ({ min = 2, max = 16 }) => `닉네임은 ${min}~${max}자로 입력해 주세요.`,
  name_characters: "보이지 않거나 쓸 수 없는 문자가 있어요. 한글, 영문, 숫자를 써 주세요.",
  guests_off: "이 사이트는 게스트를 받지 않아요. 계정으로 로그인해 주세요.",
  onboarding_needed: "먼저 닉네임을 정해 주세요.",
  banned: ({ until }) =>
    `${until ? `${timeOf(until)}까지` : "영구적으로"} 이용이 정지된 계정이에요.`,
  wrong_account: "다른 탭에서 로그인한 계정이 바뀌어서 요청을 처리하지 않았어요.",
  bad_picture: "쓸 수 없는 사진이에요. PNG, JPEG, WebP 이미지를 골라 주세요.",

  too_many_rooms:
    "이 네트워크에서 열어 둔 방이 너무 많아요. 기존 방을 쓰거나 방이 닫힐 때까지 기다려 주세요.",
  bad_setting: ({ field = "", min, max }) => {
    if (fields[field]) return `${fields[field]} ${min}~${max} 사이의 정수로 입력해 주세요.`;
    if (texts[field]) return `${texts[field]} ${max}자까지 쓸 수 있어요.`;
    return field === "twists"
      ? "변칙 라운드와 홀덤은 함께 켤 수 없어요. 하나를 꺼 주세요."
      : "방 설정이 올바르지 않아요.";
  },
  no_free_code: "남은 방 코드가 없어요. 몇 분 뒤에 다시 시도해 주세요.",
  site_full: ({ field, until = 0 }) =>
    field === "requests"
      ? `사이트가 지금은 요청을 받지 않아요. 오늘 이용량이 다 찬 거라면 ${timeOf(until)}부터 다시 쓸 수 있어요.`
      : `오늘은 사이트 이용량이 거의 다 찼어요. 열려 있는 방은 계속할 수 있고, 새 방은 ${timeOf(until)}부터 만들 수 있어요.`,
  unknown_room: "없는 방이에요. 코드를 확인하거나 초대를 다시 받아 주세요.",
  invite_expired: "이미 닫힌 방의 초대 링크예요. 초대를 다시 받아 주세요.",
  room_full: "방이 가득 찼어요.",
  character_locked: "앞 상대를 먼저 이겨야 해요.",
  private_duel: "혼자 봇과 대결하는 방이라서 들어갈 수 없어요.",
  open_elsewhere: "다른 탭이나 기기에서 이 방이 열려 있어요.",
  unknown_screen: "끝난 화면 링크예요. 방장에게 새 링크를 받아 주세요.",
  room_locked: "방장이 방을 잠갔어요.",
  removed: "방장이 나를 방에서 내보냈어요.",
  game_under_way: ({ field }) =>
    field === "rated"
      ? "아직 진행 중인 랭크 게임이 있어요. 먼저 끝내거나 나와 주세요."
      : "게임이 진행 중인 방이에요. 끝난 뒤에 다시 들어와 주세요.",
  no_spectators: "관전할 수 없는 방이에요.",
  too_many_kept_rooms: ({ max = 5 }) =>
    `방은 ${max}개까지 보관할 수 있어요. 메인 화면의 ‘내 방’에서 하나를 먼저 삭제해 주세요.`,

  too_many_blocks: ({ max = 500 }) => `${max}명까지 차단할 수 있어요. 먼저 한 명을 해제해 주세요.`,
  not_in_room: "신고는 참여 중인 방에서만 할 수 있어요.",
  wrong_token: "관리자 토큰이 맞지 않아요.",
  not_for_programs: "프로그램은 할 수 없는 일이에요.",
  too_many_tokens: ({ max = 10 }) =>
    `토큰은 ${max}개까지 만들 수 있어요. 먼저 하나를 폐기해 주세요.`,

  not_host: "방장만 할 수 있어요.",
  not_seated: "먼저 자리에 앉아 주세요.",
  no_such_player: "이미 나간 플레이어예요.",
  not_enough_players: "인원이 부족해요. 친구를 초대하거나 봇을 추가해 주세요.",
  no_game_in_play: "진행 중인 게임이 없어요.",
  not_your_turn: "아직 내 차례가 아니에요.",
  stale_turn: "이미 지나간 차례예요.",
  illegal_amount: ({ min, max }) =>
    min === undefined
      ? "그만큼은 베팅할 수 없어요."
      : min === max
        ? `칩 ${min}개만 베팅할 수 있어요.`
        : `칩 ${min}~${max}개 사이로 베팅해 주세요.`,
  illegal_action: "지금은 할 수 없어요.",
  not_in_call: "통화에 참여하지 않은 플레이어예요.",
  call_not_agreed: "두 사람 모두 통화에 동의해야 해요.",
  bad_signal: "통화를 연결하지 못했어요. 나갔다가 다시 참여해 주세요.",
  stale_seed: "다음 셔플이 바뀌어서 내 시드를 다시 보낼게요.",
  chat_length: ({ max = 300 }) => `메시지는 1~${max}자로 입력해 주세요.`,
};
