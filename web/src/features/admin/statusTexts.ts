import { defineTexts } from "../../i18n";

export const t = defineTexts(
  {
    figures: {
      players_online: "Players online*",
      open_rooms: "Open rooms",
      games_today: "Games today",
      calls_today: "Calls today",
    },
    refresh: "Refresh",
    estimates: "* An estimate. A day runs from midnight UTC.",
    allowances: "Today’s allowances",
    resources: {
      room_rows: "Rows written by rooms*",
      database_rows: "Rows written to the database*",
      relay_grants: "Relay grants",
    },
    usedOf: (used: string, most: string) => `${used} of ${most}`,
    warnings: {
      room_rows: (percent: number) =>
        `Rooms have written ${percent}% of today’s rows. At 80%, no new room opens.`,
      database_rows: (percent: number) =>
        `The database has written ${percent}% of today’s rows. At 80%, no new room opens.`,
      relay_grants: (percent: number) =>
        `${percent}% of today’s relay grants are used. After the last, calls get no relay.`,
    },
    notEnforced: "This site has no ROWS_PER_DAY. Cloudflare’s free plan is shown for comparison.",
    notCounted: "Rows are worked out from finished games, without chat, calls or sign-ins.",
    month: "The last 30 days",
    series: {
      games: "Games",
      calls: "Calls",
      room_rows: "Room rows*",
      database_rows: "Database rows*",
    },
    most: (count: string) => `most ${count}`,
    failures: "Recent failures",
    noFailures: "None in the last week.",
    times: (count: number) => `at least ${count}×`,
    missing: "Missing for a public site",
    needs: {
      relay: "No relay: calls will fail on some networks. Set TURN_URLS or CLOUDFLARE_TURN_KEY_ID.",
      provider: "No sign-in provider: players can only be guests, on one browser.",
      contact: "No contact: the privacy page names nobody to write to. Set SITE_CONTACT.",
    },
    settings: "Settings in force",
    secret: "set, and not shown",
    byDefault: "default",
    unset: "Not set:",
  },
  {
    figures: {
      players_online: "접속자*",
      open_rooms: "열린 방",
      games_today: "오늘의 게임",
      calls_today: "오늘의 통화",
    },
    refresh: "새로고침",
    estimates: "* 추정치예요. 하루는 UTC 자정(한국 시간 오전 9시)에 시작해요.",
    allowances: "오늘의 사용량",
    resources: {
      room_rows: "방에서 쓴 행*",
      database_rows: "데이터베이스에 쓴 행*",
      relay_grants: "중계 서버 발급",
    },
    usedOf: (used, most) => `${used} / ${most}`,
    warnings: {
      room_rows: (percent) =>
        `방에서 오늘 쓸 수 있는 행의 ${percent}%를 썼어요. 80%가 되면 새 방을 만들 수 없어요.`,
      database_rows: (percent) =>
        `데이터베이스에 오늘 쓸 수 있는 행의 ${percent}%를 썼어요. 80%가 되면 새 방을 만들 수 없어요.`,
      relay_grants: (percent) =>
        `오늘 중계 서버 발급량의 ${percent}%를 썼어요. 다 쓰면 통화를 중계하지 못해요.`,
    },
    notEnforced: "ROWS_PER_DAY가 없어서, 비교용으로 Cloudflare 무료 요금제의 한도를 보여 줘요.",
    notCounted: "행 수는 끝난 게임으로 계산한 값이라 채팅, 통화, 로그인은 빠져 있어요.",
    month: "최근 30일",
    series: { games: "게임", calls: "통화", room_rows: "방의 행*", database_rows: "DB의 행*" },
    most: (count) => `최대 ${count}`,
    failures: "최근 오류",
    noFailures: "최근 일주일 동안 오류가 없었어요.",
    times: (count) => `${count}회 이상`,
    missing: "공개 사이트에 필요한 설정",
    needs: {
      relay:
        "중계 서버가 없어 일부 네트워크에서 통화가 안 돼요. TURN_URLS나 CLOUDFLARE_TURN_KEY_ID를 설정하세요.",
      provider: "로그인 서비스가 없어 한 브라우저에서 게스트로만 플레이할 수 있어요.",
      contact:
        "연락처가 없어 개인정보 처리방침에 문의할 곳이 나오지 않아요. SITE_CONTACT를 설정하세요.",
    },
    settings: "적용 중인 설정",
    secret: "설정됨(표시 안 함)",
    byDefault: "기본값",
    unset: "설정 안 함:",
  },
);
