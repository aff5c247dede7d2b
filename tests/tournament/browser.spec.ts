// A club night in Korean, as its organiser, its players and its big screen see it.

import type { Locator, Page } from "@playwright/test";
import type { Tournament } from "../../web/src/protocol.ts";
import { chat, expectDealMark, goAllIn, playOut } from "../browser/table.ts";
import { expectAccessible } from "../support/access.ts";
import {
  button,
  type Client,
  expect,
  PHONE,
  seatOf,
  shareSession,
  test,
} from "../support/index.ts";

const KOREAN = { ...PHONE, locale: "ko-KR" };

const nextUp = (page: Page): Locator => page.getByRole("region", { name: "다음 순서" });
const link = (page: Page, name: string | RegExp): Locator => page.getByRole("link", { name });
const confirm = (page: Page, name: string): Promise<void> =>
  button(page.getByRole("dialog").last(), name).click();

/** An entrant with no browser. One who `sits` comes to each duel, and goes all in. */
async function enter(client: Client, id: string, sits: boolean) {
  const socket = await client.socket(`/api/tournaments/${id}/socket`);
  const seen = new Set<string>();
  socket.ws.on("message", async (data) => {
    const duel = (JSON.parse(String(data)) as Partial<Tournament>).your_duel;
    if (!sits || !duel || seen.has(duel.code)) return;
    seen.add(duel.code);
    const room = await client.socket(`/api/rooms/${duel.code}/socket?invite=${duel.invite}`);
    room.ws.on("message", (data) => {
      const { legal, turn } = JSON.parse(String(data));
      if (legal) room.send({ type: "bet", turn, chips: legal.max });
    });
  });
  socket.send({ type: "join", id: 1 });
  await socket.next("done");
  return socket;
}

test("an organiser, two phones and the big screen go through a whole night", async ({
  player,
  startServer,
}) => {
  const server = await startServer();
  const { page: organiser, client } = await player({ ...KOREAN, server, nickname: "회장" });
  await button(organiser, "대회 열기").click();
  await organiser.getByLabel("대회 이름").fill("<b>목요</b> 대회");
  await organiser.getByRole("group", { name: "예선 경기 수" }).getByLabel("1").check();
  await organiser.getByRole("group", { name: "본선" }).getByLabel("2").check();
  await organiser.getByLabel("제한 시간").fill("120");
  await expect(organiser.getByRole("dialog")).toContainText("약 11분");
  await expectAccessible(organiser, "the form");
  await confirm(organiser, "만들기");
  await expect(organiser.getByRole("img", { name: "QR" })).toBeVisible();
  await expect(button(organiser, "대회 시작")).toBeDisabled();
  const path = new URL(organiser.url()).pathname;
  const id = path.replace("/t/", "");
  const state = async (): Promise<Tournament> => (await client.get(`/api/tournaments/${id}`)).json;

  await button(organiser, "큰 화면").click();
  const made = organiser.waitForResponse(/\/screen$/);
  await button(organiser, "화면 링크 만들기").click();
  const { screen: secret } = await (await made).json();
  await organiser.keyboard.press("Escape");
  const stranger = { server, locale: "ko-KR", nickname: null };
  const { page: screen } = await player({ ...stranger, path: `/screen/${secret}` });

  // A name is all that it takes, and someone who only watches is not entered by a reload.
  const { page: minji } = await player({ ...KOREAN, ...stranger, path });
  const { page: jun } = await player({ ...KOREAN, ...stranger, path });
  await expect(minji.getByRole("heading", { level: 1 })).toHaveText("<b>목요</b> 대회");
  await expectAccessible(minji, "before a name");
  await jun.getByLabel("관전만 할게요").check();
  for (const [page, name] of [
    [minji, "민지"],
    [jun, "서준"],
  ] as const) {
    await page.getByLabel("닉네임").fill(name);
    await page.keyboard.press("Enter");
  }
  await expect(nextUp(minji)).toContainText("참가했어요");
  await expect(nextUp(jun)).toContainText("관전 중이에요");
  await jun.reload();
  await button(jun, "대회 참가하기").click();
  const pest = await enter(await server.guest("훼방꾼"), id, true);
  await enter(await server.guest("도윤"), id, true);
  await expect(screen.getByText("참가자 4명")).toBeVisible();

  pest.send({ type: "chat", text: "다 덤벼" });
  await button(chat(minji), "훼방꾼").click();
  await minji.getByLabel("채팅 가리기").check();
  await minji.keyboard.press("Escape");
  const ime = await jun.context().newCDPSession(jun);
  await jun.getByLabel("메시지").fill("잘 부탁해");
  await ime.send("Input.imeSetComposition", { text: "요", selectionStart: 1, selectionEnd: 1 });
  await ime.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Process",
    code: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await ime.send("Input.insertText", { text: "요" });
  await expect(chat(minji)).toHaveText("서준 잘 부탁해요");
  await expectAccessible(minji, "waiting for the start");

  await button(organiser, "대회 시작").click();
  await confirm(organiser, "시작");
  await organiser.getByLabel("다음 경기 미루기").check();
  await expect(minji.getByRole("timer").filter({ hasText: /^[23]:\d\d$/ })).toHaveCount(2);
  await expectAccessible(minji, "a duel");
  await button(minji, "나가기").click();
  await expect(minji.getByRole("dialog")).toContainText("이 경기는 패배");
  await minji.keyboard.press("Escape");
  const hisDuel = playOut([jun], goAllIn);
  await playOut([minji], goAllIn);
  await button(minji, "머무르기").click();
  await hisDuel;
  await expectDealMark(minji, "셔플 검증 완료");
  await button(minji, /대회로 돌아가기/).click();
  await expect(nextUp(minji)).toContainText(/현재 4명 중 \d위.*잠시 미뤘어요/);
  await expectAccessible(minji, "between rounds");

  // However the cards fell, corrections put 민지 in the final, and keep 서준 out of it.
  const { duels, standings } = await state();
  const nameOf = (id: string | null) => standings.find((it) => it.player === id)?.nickname ?? "";
  const correct = async (names: string[], winner: string): Promise<void> => {
    await button(organiser, `정정: ${names.join(", ")}`).click();
    await organiser.getByLabel(`${winner} 님 승리`).check();
    await confirm(organiser, "결과 바꾸기");
  };
  for (const duel of duels) {
    const names = duel.players.map(nameOf);
    const [winner = "", loser = ""] = ["민지", "도윤", "훼방꾼", "서준"].filter((it) =>
      names.includes(it),
    );
    if (nameOf(duel.winner) === winner) await correct(names, loser);
    await correct(names, winner);
  }
  await expect(minji.getByText("정정됨")).toHaveCount(2);
  await expect(nextUp(minji)).toContainText("이겼어요");
  // He has touched nothing since his duel.
  await expect(nextUp(jun)).toContainText("졌어요");
  await organiser.getByLabel("다음 경기 미루기").uncheck();

  await expect(nextUp(jun)).toContainText("탈락");
  await jun.getByRole("radio", { name: "대진표" }).check();
  await expect(jun.getByRole("region", { name: "대진표" })).toContainText(/결승.*민지/);
  await expectAccessible(jun, "the bracket");
  await jun.getByRole("radio", { name: "경기" }).check();
  await link(jun, /^관전/).click();
  await expect(seatOf(jun, "민지")).toBeVisible();
  await expect(seatOf(screen, "민지")).toBeVisible();
  await playOut([minji], goAllIn);

  await button(jun, /대회로 돌아가기/).click();
  const champion = nameOf((await state()).champion);
  for (const page of [jun, organiser, screen])
    await expect(page.getByText(`${champion} 님 우승!`)).toBeVisible();
  await button(jun, "사진으로 공유").click();
  await expect(jun.getByRole("img", { name: `대회: ${champion} 님 우승!` })).toBeVisible();
  await jun.keyboard.press("Escape");
  await button(jun.getByRole("table"), "서준").click();
  await link(jun, "프로필 보기").click();
  await expect(jun.getByRole("listitem").filter({ hasText: "목요" })).toContainText(
    /4명 중 [34]위/,
  );

  // The finished page and its replays need no sign-in.
  await screen.goto(path);
  await expect(screen.getByRole("list", { name: "시상대" })).toContainText(champion);
  await expectAccessible(screen, "the finished page");
  await screen.getByRole("radio", { name: "경기" }).check();
  await link(screen, /^다시 보기/).click();
  await expect(seatOf(screen, "민지")).toBeVisible();
});

test("a second device leaves the seat to the first, and a duel can end with no game", async ({
  player,
  server,
}) => {
  const organiser = await server.guest();
  const { id } = (await organiser.post("/api/tournaments", { name: "Night", swiss_rounds: 2 }))
    .json;
  const phone = await player({ ...KOREAN, path: `/t/${id}` });
  const { page } = phone;
  await button(page, "기권하기").click();
  await expect(nextUp(page)).toContainText("관전 중이에요");
  await page.reload();
  await button(page, "대회 참가하기").click();
  await expect(nextUp(page)).toContainText("참가했어요");
  const clients = [organiser, await server.guest(), await server.guest()];
  const others = await Promise.all(clients.map((client) => enter(client, id, false)));

  // The duel opens wherever on the site its player is.
  await link(page, "게임 규칙").click();
  others[0]?.send({ type: "start" });
  const waiting = page.getByRole("heading", { name: /님을 기다리고 있어요/ });
  await expect(waiting).toBeVisible();
  await expectAccessible(page, "waiting for an opponent");

  const laptop = await player({ locale: "ko-KR", nickname: null, path: null });
  await shareSession(laptop.context, phone.client);
  await laptop.page.goto("/");
  await expect(link(laptop.page, "내 경기로 가기")).toBeVisible();

  const awaited = (await waiting.textContent()) ?? "";
  others[clients.findIndex(({ nickname }) => awaited.includes(nickname))]?.send({
    type: "withdraw",
  });
  await expect(page.getByRole("heading", { name: "상대의 기권으로 이겼어요" })).toBeVisible();
  await expect(nextUp(laptop.page)).toContainText("현재 4명 중 1위 · 승점 1");
});
