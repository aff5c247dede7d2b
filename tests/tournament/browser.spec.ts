// A club night in Korean, as its organiser, its players and its big screen see it.

import type { Locator, Page } from "@playwright/test";
import type { Tournament } from "../../web/src/protocol.ts";
import { chat, expectDealMark, goAllIn, playOut } from "../browser/table.ts";
import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, seatOf, shareSession, test } from "../support/index.ts";
import { ALL_IN, Attendee, enterGuests, IDLE, openTournament } from "../support/tournament.ts";

const KOREAN = { ...PHONE, locale: "ko-KR" };

const nextUp = (page: Page): Locator => page.getByRole("region", { name: "다음 순서" });
const link = (page: Page, name: string | RegExp): Locator => page.getByRole("link", { name });
const confirm = (page: Page, name: string): Promise<void> =>
  button(page.getByRole("dialog").last(), name).click();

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
  const pest = await Attendee.enter(await server.guest("훼방꾼"), id, ALL_IN);
  await Attendee.enter(await server.guest("도윤"), id, ALL_IN);
  await expect(screen.getByText("참가자 4명")).toBeVisible();

  await pest.tell({ type: "chat", text: "다 덤벼" });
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
  const end = await state();
  const finalists = end.duels.at(-1)?.players.map(nameOf) ?? [];
  const champion = finalists.find((name) => name !== nameOf(end.champion)) ?? "";
  await organiser.getByRole("radio", { name: "경기" }).check();
  await correct(finalists, champion);
  for (const page of [jun, organiser, screen]) {
    await expect(page.getByText(`${champion} 님 우승!`)).toBeVisible();
    await expect(page.getByText("마지막 경기 결과를 정정했어요")).toBeVisible();
  }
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
  const id = await openTournament(organiser, { swiss_rounds: 2 });
  const phone = await player({ ...KOREAN, path: `/t/${id}` });
  const { page } = phone;
  await button(page, "기권하기").click();
  await expect(nextUp(page)).toContainText("관전 중이에요");
  await page.reload();
  await button(page, "대회 참가하기").click();
  await expect(nextUp(page)).toContainText("참가했어요");
  const clients = [organiser, await server.guest(), await server.guest()];
  const others = await Promise.all(clients.map((client) => Attendee.enter(client, id)));

  // The duel opens wherever on the site its player is.
  await link(page, "게임 규칙").click();
  await others[0]?.tell({ type: "start" });
  const waiting = page.getByRole("heading", { name: /님을 기다리고 있어요/ });
  await expect(waiting).toBeVisible();
  await expectAccessible(page, "waiting for an opponent");

  const laptop = await player({ locale: "ko-KR", nickname: null, path: null });
  await shareSession(laptop.context, phone.client);
  await laptop.page.goto("/");
  await expect(link(laptop.page, "내 경기로 가기")).toBeVisible();

  const awaited = (await waiting.textContent()) ?? "";
  await others
    .find(({ client }) => awaited.includes(client.nickname))
    ?.tell({
      type: "withdraw",
    });
  await expect(page.getByRole("heading", { name: "상대의 기권으로 이겼어요" })).toBeVisible();
  await expect(nextUp(laptop.page)).toContainText("현재 4명 중 1위 · 승점 1");
});

test("a drawn knockout duel is played again, and an organiser runs the night from it", async ({
  player,
  server,
}) => {
  const { page, client } = await player({ ...KOREAN, path: null });
  const rules = { swiss_rounds: 0, turn_seconds: 120, house_rules: { ten_penalty: false } };
  const id = await openTournament(client, rules);
  // A round's winner opens the next, so two who always fold end level.
  const fold = () => ({ type: "fold" });
  const organiser = await Attendee.enter(client, id, fold);
  const others = await enterGuests(server, id, 3, fold);
  await organiser.tell({ type: "start" });
  const own = ({ duels }: Tournament) => duels.filter((it) => it.players.includes(organiser.id));
  const [, decider] = own(await organiser.where((now) => own(now).length === 2));
  organiser.play();
  for (const other of others) other.play(IDLE);
  await page.goto(`/t/${id}`);
  await expect(page.getByText("무승부라서 한 번 더 겨뤄요.")).toBeVisible();

  const rival = others.find(({ id }) => decider?.players.includes(id))?.client.nickname;
  await expect(page.locator(".bank")).toHaveCount(2);
  await button(page, "메뉴").click();
  await page.getByLabel("다음 경기 미루기").check();
  await organiser.where(({ held }) => held);
  await button(page, "참가자 제외하기").click();
  await expectAccessible(page, "removing a player from a duel");
  await button(page, `제외: ${rival}`).click();
  await confirm(page, "제외");
  await organiser.where((now) => now.duels.some(({ winner }) => winner === organiser.id));
  await page.goto(`/t/${id}`);
  await expect(page.locator(".duel-card").nth(1)).toContainText("재경기");
});
