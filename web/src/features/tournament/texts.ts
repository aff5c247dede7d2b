import { defineTexts } from "../../i18n";
import { who } from "../../i18n/korean";
import { type Named, roomName, say } from "../../i18n/names";
import { wordRefusal } from "../../i18n/refusals";
import type { ErrorCode, Refusal, Tournament, TournamentPlan } from "../../protocol";
import { inHalves, placeOf, standingOf } from "./field";

const ORDINALS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinal = (place: number): string =>
  place + (ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");

export const t = defineTexts(
  {
    tournament: "Tournament",
    organisedBy: (name: Named) => say`Organised by ${name}`,
    players: (count: number) => (count === 1 ? "1 player" : `${count} players`),
    format: ({ swiss_rounds: swiss, knockout_players: cut }: TournamentPlan): string => {
      if (swiss === 0) return "Knockout";
      const rounds = swiss === 1 ? "1 Swiss round" : `${swiss} Swiss rounds`;
      return cut > 0 ? `${rounds}, then the best ${cut}` : rounds;
    },
    length: (usual: number, longest: number) => `About ${usual} min, or ${longest} if play is slow`,
    bank: (time: string) => `${time} in the bank`,
    pitch: "An Indian Poker tournament. Pick a nickname and you are in.",
    pitchToWatch: "An Indian Poker tournament. Pick a nickname to watch and chat.",
    watchOnly: "I only want to watch",
    notFound: "This tournament has expired, or its link is wrong.",
    connecting: "Connecting…",
    disconnected:
      "This page has stopped following the tournament, which may be open in too many others.",
    whatNext: "What happens next",

    visitor: "You are watching",
    organising: "You are the organiser",
    entryClosed: "Entry is closed.",
    entered: "You are in",
    enteredHint: "Keep this page open. Your duel opens by itself, with a sound.",
    late: "You are in from the next round",
    youPlay: (name: Named) => say`You play ${name}`,
    duelBegun: "Your tournament duel has begun.",
    opening: "Setting up your table…",
    toDuel: "Go to your duel",
    outcomes: {
      won: (name: Named) => say`You beat ${name}`,
      lost: (name: Named) => say`You lost your duel with ${name}`,
      drawn: (name: Named) => say`You drew with ${name}`,
    },
    bye: "You have a bye, which counts as a win",
    nextOpponent: (name: Named) => say`Next you play ${name}.`,
    out: "You are out",
    outHint: "Stay to watch and chat.",
    withdrawn: "You have withdrawn",
    withdrawnHint: "Missing two duels in a row also withdraws a player.",
    removed: "The organiser removed you",
    standing: (place: number, of: number) => `You are ${ordinal(place)} of ${of}`,
    points: (points: string) =>
      ["1", "½"].includes(points) ? `${points} point` : `${points} points`,
    finished: (place: number, of: number) => `You finished ${ordinal(place)} of ${of}.`,
    placeOf: (place: number, of: number) => `${ordinal(place)} of ${of}`,
    waitingForStart: "Waiting for the organiser to start.",
    duelsLeft: (count: number) =>
      count === 1 ? "1 duel is still being played." : `${count} duels are still being played.`,
    willHold: "The organiser is holding the next round.",
    nextRoundIn: "The next round starts in",
    holdEndsIn: "It starts by itself in",
    pairing: "Pairing the next round…",
    champion: (name: Named) => say`${name} is the champion`,
    youAreChampion: "You are the champion!",
    noChampion: "It ended with no champion",
    result: "Result",
    picture: "Picture to share",
    link: {
      name: "Link to the tournament",
      title: "Invite",
      copy: "Copy link",
      share: "Share the link",
    },

    join: "Enter the tournament",
    playToo: "Play too",
    comeBack: "Return to the tournament",
    withdraw: "Withdraw",
    withdrawTitle: "Withdraw from the tournament?",
    withdrawLoses: "You lose the duel that you are in.",
    mayReturn: "You keep your points, and can return while Swiss rounds remain.",
    noReturn: "You cannot return.",
    inviteText: (name: string) => `Join the tournament: ${name}`,

    show: "Show",
    duels: "Duels",
    entrants: "Who is in",
    nobodyYet: "Nobody has entered yet.",
    watch: "Watch",
    replay: "Replay",
    cutLine: (cut: number) => `The best ${cut}, above the dashed line, go on to the knockout.`,
    tieBreaks: "Equal points are ranked by opponents' points, then by net chips.",
    profile: "See profile",
    past: "Tournaments",
  },
  {
    tournament: "대회",
    organisedBy: (name) => say`${who(name)} 주최`,
    players: (count) => `${count}명 참가`,
    format: ({ swiss_rounds: swiss, knockout_players: cut }) => {
      if (swiss === 0) return "토너먼트";
      return cut > 0 ? `예선 ${swiss}경기 후 상위 ${cut}명 본선` : `스위스 방식 ${swiss}경기`;
    },
    length: (usual, longest) => `약 ${usual}분, 길어지면 ${longest}분`,
    bank: (time) => `생각 시간 ${time}`,
    pitch: "인디언 포커 대회예요. 닉네임만 정하면 바로 참가해요.",
    pitchToWatch: "인디언 포커 대회예요. 닉네임을 정하면 관전과 채팅을 할 수 있어요.",
    watchOnly: "관전만 할게요",
    notFound: "대회가 만료됐거나 링크가 잘못됐어요.",
    connecting: "연결하는 중…",
    disconnected: "이 화면의 대회 연결이 끊겼어요. 너무 많은 탭에서 열려 있을 수 있어요.",
    whatNext: "다음 순서",

    visitor: "관전 중이에요",
    organising: "내가 주최하는 대회예요",
    entryClosed: "참가 신청이 마감됐어요.",
    entered: "참가했어요",
    enteredHint: "이 화면을 켜 두세요. 내 경기가 시작되면 소리와 함께 자동으로 열려요.",
    late: "다음 경기부터 참가해요",
    youPlay: (name) => say`${who(name, "과/와")} 대결해요`,
    duelBegun: "내 대회 경기가 시작됐어요.",
    opening: "테이블을 준비하고 있어요…",
    toDuel: "내 경기로 가기",
    outcomes: {
      won: (name) => say`${who(name, "을/를")} 이겼어요`,
      lost: (name) => say`${who(name, "과/와")}의 경기에서 졌어요`,
      drawn: (name) => say`${who(name, "과/와")} 비겼어요`,
    },
    bye: "이번에는 부전승이에요",
    nextOpponent: (name) => say`다음 상대는 ${who(name, "이에요/예요")}.`,
    out: "아쉽게도 탈락했어요",
    outHint: "남은 경기를 보면서 채팅할 수 있어요.",
    withdrawn: "기권했어요",
    withdrawnHint: "두 경기 연속으로 오지 않아도 기권으로 처리돼요.",
    removed: "주최자가 대회에서 제외했어요",
    standing: (place, of) => `현재 ${of}명 중 ${place}위`,
    points: (points) => `승점 ${points}`,
    finished: (place, of) => `${of}명 중 ${place}위로 마쳤어요.`,
    placeOf: (place, of) => `${of}명 중 ${place}위`,
    waitingForStart: "주최자가 시작하기를 기다리고 있어요.",
    duelsLeft: (count) => `${count}경기가 진행 중이에요.`,
    willHold: "주최자가 다음 경기를 잠시 미뤘어요.",
    nextRoundIn: "다음 경기 시작까지",
    holdEndsIn: "자동 시작까지",
    pairing: "다음 대진을 짜고 있어요…",
    champion: (name) => say`${who(name)} 우승!`,
    youAreChampion: "우승했어요!",
    noChampion: "우승자 없이 끝났어요",
    result: "결과",
    picture: "사진으로 공유",
    link: { name: "대회 링크", title: "초대하기", copy: "링크 복사", share: "링크 공유" },

    join: "대회 참가하기",
    playToo: "나도 참가하기",
    comeBack: "다시 참가하기",
    withdraw: "기권하기",
    withdrawTitle: "대회에서 기권할까요?",
    withdrawLoses: "진행 중인 경기는 패배로 처리돼요.",
    mayReturn: "승점은 그대로 남고, 예선이 남아 있는 동안 다시 참가할 수 있어요.",
    noReturn: "다시 참가할 수 없어요.",
    inviteText: (name) => `대회에 초대해요: ${name}`,

    show: "보기",
    duels: "경기",
    entrants: "참가자",
    nobodyYet: "아직 참가한 사람이 없어요.",
    watch: "관전",
    replay: "다시 보기",
    cutLine: (cut) => `점선 위의 ${cut}명이 본선에 올라가요.`,
    tieBreaks: "승점이 같으면 상대 승점 합계, 칩 득실 순으로 순위를 정해요.",
    profile: "프로필 보기",
    past: "대회",
  },
);

/** A name goes with its organiser's account. */
export const titleOf = (name: string): Named => roomName(name || t.tournament);

export function wordStanding(tournament: Tournament): string {
  const { you, standings } = tournament;
  const points = t.points(inHalves(standingOf(tournament, you)?.points ?? 0));
  return `${t.standing(placeOf(tournament, you), standings.length)} · ${points}`;
}

/** Those whose usual words speak of a room. */
const refusals = defineTexts<Partial<Record<ErrorCode, string>>>(
  {
    room_locked: "The organiser has closed this tournament to newcomers.",
    room_full: "The tournament is full.",
    removed: "The organiser removed you from this tournament. You can still watch.",
    game_under_way: "The tournament has moved on, so it is too late for that.",
    not_enough_players: "Too few have entered to start.",
    illegal_action: "The tournament has moved on, so that was not done.",
  },
  {
    room_locked: "주최자가 참가 신청을 마감했어요.",
    room_full: "참가 인원이 다 찼어요.",
    removed: "주최자가 대회에서 제외했어요. 관전은 할 수 있어요.",
    game_under_way: "대회가 이미 진행돼서 지금은 할 수 없어요.",
    not_enough_players: "참가자가 부족해서 시작할 수 없어요.",
    illegal_action: "그사이 대회가 진행돼서 처리하지 못했어요.",
  },
);

export const wordWhyNot = (refusal: Refusal): string =>
  refusals[refusal.code] ?? wordRefusal(refusal);
