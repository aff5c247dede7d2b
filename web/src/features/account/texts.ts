import { defineTexts } from "../../i18n";
import { type Named, say } from "../../i18n/names";
import { brand } from "../../lib/brand";
import { inKorean } from "./ProviderButtons";

export const t = defineTexts(
  {
    welcome: `Welcome to ${brand.name}`,
    welcomePitch: "Choose how others will see you. You can change both later.",
    chooseAgain: "Choose a new nickname",
    nicknameWasReset:
      "Whoever runs this site removed your nickname as unsuitable. You keep your games and everything else.",
    start: "Start playing",
    account: "Account",
    myGames: "My games",
    profile: "How others see you",

    nickname: "Nickname",
    nicknameHint: "2 to 16 characters.",
    nicknameFree: (name: Named) => say`${name} is free.`,
    nicknameRemoved: "That nickname was removed from your account. Choose another.",
    saveNickname: "Save nickname",
    nicknameSaved: "Your nickname is saved.",

    picture: "Picture",
    pickFace: "Pick a face",
    face: (number: number) => `Face ${number}`,
    otherFaces: "Show other faces",
    uploadPhoto: "Upload a photo",
    useProviderPicture: (provider: string) => `Use my ${provider} picture`,
    useDefaultPicture: "Use the default",
    cropTitle: "Crop your photo",
    cropPreview: "The cropped photo",
    zoom: "Zoom",
    across: "Left and right",
    down: "Up and down",
    usePhoto: "Use this photo",

    signIn: "Sign-in",
    signedInWith: (provider: string) => `You sign in with ${provider}.`,
    guestNote: "You are a guest, known only to this browser.",
    guestOffer: "Sign in to keep your nickname and games, and to play on any device.",
    signOut: "Sign out",
    signOutEverywhere: "Sign out everywhere",
    guestSignOutWarning: "A guest cannot sign back in. You will lose this nickname and its games.",

    yourData: "Your data",
    downloadData: "Download my data",
    deleteAccount: "Delete my account",
    deleteWarning:
      "Your nickname, picture and history are deleted for good, and your name is taken out of other players' games.",
    deleteForGood: "Delete for good",
  },
  {
    welcome: `${brand.name}에 오신 것을 환영해요`,
    welcomePitch: "다른 플레이어에게 보일 모습을 정해 주세요. 나중에 바꿀 수 있어요.",
    chooseAgain: "새 닉네임을 정해 주세요",
    nicknameWasReset:
      "운영자가 부적절하다고 판단해 닉네임을 초기화했어요. 전적과 다른 정보는 그대로예요.",
    start: "시작하기",
    account: "계정",
    myGames: "내 전적",
    profile: "내 프로필",

    nickname: "닉네임",
    nicknameHint: "2~16자로 입력해 주세요.",
    nicknameFree: (name) => say`‘${name}’ 닉네임을 사용할 수 있어요.`,
    nicknameRemoved: "운영자가 초기화한 닉네임이라 다시 쓸 수 없어요.",
    saveNickname: "닉네임 저장",
    nicknameSaved: "닉네임을 저장했어요.",

    picture: "프로필 사진",
    pickFace: "얼굴 고르기",
    face: (number) => `${number}번 얼굴`,
    otherFaces: "다른 얼굴 보기",
    uploadPhoto: "사진 올리기",
    useProviderPicture: (provider) => `${inKorean(provider)} 사진 쓰기`,
    useDefaultPicture: "기본 그림 쓰기",
    cropTitle: "사진 자르기",
    cropPreview: "잘라 낸 사진",
    zoom: "확대",
    across: "좌우 위치",
    down: "상하 위치",
    usePhoto: "이 사진 쓰기",

    signIn: "로그인",
    signedInWith: (provider) => `${inKorean(provider)} 계정으로 로그인했어요.`,
    guestNote: "지금은 게스트라서 이 브라우저에서만 이어서 할 수 있어요.",
    guestOffer: "로그인하면 닉네임과 전적을 그대로 간직하고, 어느 기기에서나 플레이할 수 있어요.",
    signOut: "로그아웃",
    signOutEverywhere: "모든 기기에서 로그아웃",
    guestSignOutWarning: "게스트는 다시 로그인할 수 없어요. 이 닉네임과 전적을 잃게 돼요.",

    yourData: "내 데이터",
    downloadData: "내 데이터 내려받기",
    deleteAccount: "계정 삭제",
    deleteWarning:
      "닉네임, 사진, 전적이 영구히 삭제되고, 다른 플레이어의 게임 기록에서도 내 이름이 지워져요.",
    deleteForGood: "영구 삭제",
  },
);
