import { defineTexts } from "../../i18n";
import { who, withParticle } from "../../i18n/korean";
import { listNames, type Named, say } from "../../i18n/names";

export const t = defineTexts(
  {
    title: "Video call",
    camera: "Camera",
    microphone: "Microphone",
    which: { camera: "Which camera", microphone: "Which microphone" },
    join: "Join the call",
    watch: "Watch without sending",
    leave: "Leave the call",
    neverStored: "The site never stores video or sound.",
    hideAddress: "Hide my address",
    hideAddressHint: "Goes through a relay, so the others never learn your IP address.",
    allowPictures: "Let me appear in saved pictures",
    allowPicturesHint: "Others can save or share a showdown with your camera in it.",
    notPictured: (names: Named[]) =>
      say`Shown without their camera: ${listNames(names)}. They can allow it in the room’s menu, for the next picture.`,
    headphones: "Headphones keep the call free of echo.",
    headphonesForSecrets: "Headphones stop echo, and keep a screen reader from giving cards away.",
    faults: {
      insecure: (device: string) =>
        `Browsers give the ${device.toLowerCase()} only to https pages, and this one is plain http. You can still watch and play.`,
      denied: (device: string) =>
        `The ${device.toLowerCase()} is blocked. Allow it in your browser’s settings for this site.`,
      missing: (device: string) => `No ${device.toLowerCase()} was found.`,
      busy: (device: string) =>
        `The ${device.toLowerCase()} did not start. Another app may be using it.`,
    },
    interrupted: {
      camera: "Your camera was interrupted.",
      microphone: "Your microphone was interrupted.",
      both: "Your camera and microphone were interrupted.",
    },
    unanswered: "Your browser is waiting for your answer. Choose Allow, near its address bar.",
    resume: "Resume",
    leaveOff: "Leave it off",

    onVideo: (name: Named, more: number) =>
      more ? say`${name} +${more} are on video` : say`${name} is on video`,
    inCall: (name: Named, more: number) =>
      more ? say`${name} +${more} are in the call` : say`${name} is in the call`,
    dismiss: "Dismiss",
    ask: (name: Named) => say`Share video and sound with ${name}?`,
    askWhy: "One of you came without an invite link.",
    askInDuel: "The tournament paired you.",
    askAddress: "They would learn your IP address.",
    askScreen: "Show your camera on the big screen?",
    onScreen: "Show my camera on the big screen",
    isOnScreen: "On the big screen",
    screenSees: "Anyone with the screen’s link can see it, but never hears you.",
    screenLearns: "They would also learn your IP address.",
    waiting: (name: Named) => say`Waiting for ${name} to allow the call.`,
    waitingForBlocks: "The call will start once your block list has loaded.",
    soundBlocked: "Your browser is holding back the call’s sound.",
    playSound: "Play sound",

    cannotReach: (name: Named) => say`No connection to ${name} yet; still trying.`,
    theyNeedRelay: (name: Named) => say`${name} hides their address, which takes a relay.`,
    youNeedRelay: "Hiding your address takes a relay.",
    relays: {
      granted: "Even the relay does not get through, so a firewall may be in the way.",
      not_configured: "This site has no relay server.",
      daily_cap: "Today’s allowance for the relay is used up.",
      unavailable: "The relay service is not answering.",
    },
    states: {
      connecting: "Connecting",
      reconnecting: "Reconnecting",
      failed: "Not connected",
      good: "Good connection",
      fair: "Fair connection",
      poor: "Poor connection",
    },
    microphoneIsOff: "Microphone off",
    mutedByYou: "Muted by you",
    hiddenByYou: "Hidden by you",
    share: "Share video and sound",
    hideVideo: "Hide their video",
    muteVoice: "Mute their voice",
  },
  {
    title: "영상 통화",
    camera: "카메라",
    microphone: "마이크",
    which: { camera: "카메라 선택", microphone: "마이크 선택" },
    join: "통화 참여",
    watch: "보기만 하기",
    leave: "통화 나가기",
    neverStored: "영상과 소리는 사이트에 저장되지 않아요.",
    hideAddress: "내 IP 주소 숨기기",
    hideAddressHint: "중계 서버를 거치므로 상대가 내 IP 주소를 알 수 없어요.",
    allowPictures: "저장하는 사진에 내 얼굴 허용",
    allowPicturesHint: "다른 사람이 내 카메라 화면이 담긴 승부 장면을 저장하거나 공유할 수 있어요.",
    notPictured: (names) =>
      say`${who(names, "은/는")} 프로필 그림으로 나와요. 본인이 방 메뉴에서 허용하면 다음 사진부터 얼굴이 나와요.`,
    headphones: "이어폰을 쓰면 소리가 울리지 않아요.",
    headphonesForSecrets:
      "이어폰을 쓰면 소리가 울리지 않고, 스크린 리더가 읽는 카드도 새지 않아요.",
    faults: {
      insecure: (device) =>
        `${withParticle(device, "은/는")} https 주소에서만 쓸 수 있는데, 지금은 http로 접속했어요. 보기와 게임은 할 수 있어요.`,
      denied: (device) =>
        `${withParticle(device, "이/가")} 차단되어 있어요. 브라우저의 사이트 설정에서 허용해 주세요.`,
      missing: (device) => `${withParticle(device, "을/를")} 찾지 못했어요.`,
      busy: (device) =>
        `${withParticle(device, "을/를")} 켜지 못했어요. 다른 앱이 쓰고 있는지 확인해 주세요.`,
    },
    interrupted: {
      camera: "카메라가 멈췄어요.",
      microphone: "마이크가 멈췄어요.",
      both: "카메라와 마이크가 멈췄어요.",
    },
    unanswered: "브라우저가 권한을 묻고 있어요. 주소창 근처에서 ‘허용’을 눌러 주세요.",
    resume: "다시 켜기",
    leaveOff: "꺼 두기",

    onVideo: (name, more) =>
      more ? say`${who(name)} 외 ${more}명 영상 통화 중` : say`${who(name)} 영상 통화 중`,
    inCall: (name, more) =>
      more ? say`${who(name)} 외 ${more}명 통화 중` : say`${who(name)} 통화 중`,
    dismiss: "알림 닫기",
    ask: (name) => say`${who(name, "과/와")} 영상과 음성을 주고받을까요?`,
    askWhy: "둘 중 초대 링크 없이 들어온 사람이 있어요.",
    askInDuel: "대회에서 만난 상대예요.",
    askAddress: "상대가 내 IP 주소를 알게 돼요.",
    askScreen: "큰 화면에 내 카메라를 보여 줄까요?",
    onScreen: "큰 화면에 내 카메라 보여 주기",
    isOnScreen: "큰 화면에 나오는 중",
    screenSees: "화면 링크가 있는 사람은 누구나 볼 수 있어요. 소리는 나가지 않아요.",
    screenLearns: "그 사람이 내 IP 주소도 알게 돼요.",
    waiting: (name) => say`${who(name, "이/가")} 허용하기를 기다리는 중이에요.`,
    waitingForBlocks: "차단 목록을 불러오면 통화가 시작돼요.",
    soundBlocked: "브라우저가 통화 소리를 막고 있어요.",
    playSound: "소리 켜기",

    cannotReach: (name) => say`${who(name, "과/와")} 연결되지 않아 계속 시도하고 있어요.`,
    theyNeedRelay: (name) => say`${who(name, "이/가")} 주소를 숨기고 있어 중계 서버가 필요해요.`,
    youNeedRelay: "주소를 숨기려면 중계 서버가 필요해요.",
    relays: {
      granted: "중계 서버로도 연결되지 않아요. 방화벽이 막고 있을 수 있어요.",
      not_configured: "이 사이트에는 중계 서버가 없어요.",
      daily_cap: "오늘 중계 서버 사용 한도를 넘었어요.",
      unavailable: "중계 서버가 응답하지 않아요.",
    },
    states: {
      connecting: "연결 중",
      reconnecting: "다시 연결하는 중",
      failed: "연결 안 됨",
      good: "연결 좋음",
      fair: "연결 보통",
      poor: "연결 나쁨",
    },
    microphoneIsOff: "마이크 꺼짐",
    mutedByYou: "내가 음소거함",
    hiddenByYou: "내가 영상을 가림",
    share: "영상과 음성 주고받기",
    hideVideo: "영상 가리기",
    muteVoice: "음소거",
  },
);
