import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, test } from "../support/index.ts";
import { Handset } from "./handset.ts";

test("a timed duel on a small phone in Korean hides the card while its code loads, and has an onlooker", async ({
  player,
  server,
}) => {
  const small = { ...PHONE, viewport: { width: 320, height: 568 }, locale: "ko-KR", path: null };
  const you = await Handset.of(await player({ ...small, nickname: "하늘" }));
  const { page } = you;
  const settings = {
    in_person: true,
    turn_seconds: 120,
    spectators: true,
    max_players: 2,
    house_rules: { holdem: true },
  };
  const code = await you.player.client.createRoom(settings);
  const scrolls = (): Promise<boolean> =>
    page.locator(".room").evaluate((room) => room.scrollHeight > room.clientHeight);

  const loading = Promise.withResolvers<void>();
  await page.route(/InHand.*\.js/, (route) => loading.promise.then(() => route.continue()));
  await page.goto(`/r/${code}`);
  await page.getByRole("log").waitFor();
  const rival = await (await server.guest()).join(code);
  await page.setViewportSize({ width: 390, height: 664 });
  const qr = await page.locator(".qr-frame").boundingBox();
  expect([(qr?.width ?? 0) > 230, await scrolls()]).toEqual([true, false]);
  await page.setViewportSize(small.viewport);
  await button(page, "게임 시작").tap();
  await expect(page.locator(".bet-controls")).toBeVisible();
  expect(you.seat.card).not.toBeNull();
  await expect(page.locator(".seat .face-up")).toHaveCount(0);
  loading.resolve();

  await button(page, "이마에 대기").waitFor();
  await you.photograph("small-hand");
  expect(await scrolls()).toBe(false);
  await you.raise();
  await you.expectToSay("내 차례예요. 먼저 베팅하세요.");
  await expect(you.screen.getByRole("timer")).toBeVisible();
  await you.swipe("up");
  await you.photograph("small-card");
  // Lowering the phone takes no swipe back.
  await you.tilt("inHand");
  const { turn } = await rival.tableWhere(({ to_act }) => to_act === 1);
  await expect(button(page, /재촉하기/)).toHaveCount(0);

  const onlooker = await Handset.of(await player(small));
  await onlooker.page.goto(`/r/${code}?watch=1`);
  await expect(onlooker.page.getByText("카드는 각자의 휴대폰에 있고")).toBeVisible();
  await expect(onlooker.page.locator(".in-hand button, .seat .face-up")).toHaveCount(0);
  await onlooker.photograph("small-onlooker");
  await onlooker.page.goto(page.url());
  await expect(onlooker.page.locator(".dock-note")).toHaveText("빈자리가 나면 바로 앉아요.");
  rival.send({ type: "fold", turn });
  await expect(page.locator(".in-hand")).toContainText("+1, 칩 31개가 됐어요");
  await expectAccessible(page);
  await page.setViewportSize({ width: 568, height: 320 });
  await you.photograph("small-side");
  await expect(button(page, "이마에 대기")).toBeInViewport();
  expect(await scrolls()).toBe(false);
});
