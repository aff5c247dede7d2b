import { expectAccessible } from "../support/access.ts";
import { button, expect, PHONE, seatOf, test } from "../support/index.ts";
import {
  answer,
  choices,
  finish,
  goOn,
  line,
  openAt,
  puzzlesOf,
  SEOUL,
  verdict,
} from "./support.ts";

const VISITOR = { ...SEOUL, nickname: null };
const NOON = "2027-01-02T12:00+09:00";

test("a visitor plays to the end offline, costs the Worker nothing, and copies a line", async ({
  player,
  server,
}) => {
  const visitor = await player({ ...VISITOR, permissions: ["clipboard-read", "clipboard-write"] });
  const asked: string[] = [];
  visitor.context.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const page = await openAt(visitor, NOON);
  await expect(seatOf(page, "Rival").locator(".face")).toBeVisible();
  await expectAccessible(page);
  await visitor.context.setOffline(true);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  await answer(page, 2, 0, false);
  await expect(verdict(page)).toContainText(
    /Not this time. The best move is .+ gives up [\d.]+ chips? on average/,
  );
  await expect(verdict(page).locator("p").last()).toContainText(/\d/);
  await expect(verdict(page)).toBeFocused();
  await expectAccessible(page);
  await goOn(page);
  await finish(page, 2, 1);

  await expect(page.getByText("The next five come in 12 h 0 min.")).toBeVisible();
  await expect(page.getByText("1-day streak")).toBeVisible();
  await button(page, "Copy result").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Facecard daily five #2 4/5 ❌✅✅✅✅ ${server.url}/daily`,
  );
  await expectAccessible(page);
  expect(asked.filter((path) => path.startsWith("/api/"))).toEqual([]);

  await visitor.context.setOffline(false);
  await page.getByRole("link", { name: "Play a real game" }).click();
  await expect(page.getByRole("link", { name: "The daily five · done today" })).toBeVisible();
});

test("on a phone, in Korean, each table and its choices are in view", async ({ player }) => {
  const viewport = { width: 390, height: 844 };
  const visitor = await player({ ...VISITOR, ...PHONE, viewport, locale: "ko-KR" });
  // As in a messenger's own browser, the share sheet fails and there is no clipboard.
  await visitor.context.addInitScript(() => {
    navigator.share = async (data) => {
      document.body.dataset.shared = data?.text;
      throw new DOMException("", "NotAllowedError");
    };
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  const page = await openAt(visitor, NOON);
  for (const [at, puzzle] of puzzlesOf(2).entries()) {
    await expect(choices(page)).toHaveCount(puzzle.choices.length);
    for (const part of [".daily-rules", ".felt-box", ".seen", ".daily-choices"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    const rules = await page.locator(".daily-rules").innerText();
    expect([rules.includes("홀덤"), rules.includes("페널티")]).toEqual([
      puzzle.table.order === "holdem",
      puzzle.ten_penalty,
    ]);
    await answer(page, 2, at);
    await expect(verdict(page)).toContainText(/정답이에요! 가장 좋은 선택은 ‘.+’(이에|예)요/);
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    if (at === 4) await expectAccessible(page);
    await goOn(page);
  }
  await expect(line(page)).toContainText("오늘의 다섯 문제 #2 5/5");

  await button(page, "공유").click();
  await expect(page.getByRole("status")).toContainText("직접 복사해 주세요");
  const text = await line(page).innerText();
  expect(await page.evaluate(() => [document.body.dataset.shared, String(getSelection())])).toEqual(
    [text, text],
  );
  await expectAccessible(page);
});

test("neither a second tab nor a reload gives a second try, and midnight takes no day away", async ({
  player,
}) => {
  const visitor = await player(VISITOR);
  const page = await openAt(visitor, "2027-01-01T23:59+09:00");
  const other = await visitor.context.newPage();
  await other.goto("/daily");
  await expect(choices(other).first()).toBeVisible();
  await answer(page, 1, 0, false);
  await expect(button(other, "Decision 1: wrong")).toBeVisible();
  await other.close();

  await openAt(visitor, "2027-01-02T00:01+09:00");
  await expect(page.getByText("Begun before midnight, so it still counts.")).toBeVisible();
  await button(page, "Decision 1: wrong").click();
  await expect(verdict(page)).toContainText("Not this time.");
  await expect(choices(page)).toHaveCount(0);
  await goOn(page);
  await finish(page, 1, 1);
  await expect(line(page)).toContainText(/#1 4\/5 .+\/daily\/2027-01-01$/);
  await page.getByRole("link", { name: "Play today’s five" }).click();
  await finish(page, 2);
  await expect(page.getByText("2-day streak")).toBeVisible();
});

test("a flight over a date keeps the streak, and the flight back repeats nothing", async ({
  player,
}) => {
  const visitor = await player({ nickname: null, path: null });
  const device = await visitor.context.newCDPSession(visitor.page);
  const land = async (timezoneId: string, time: string) => {
    await device.send("Emulation.setTimezoneOverride", { timezoneId });
    return openAt(visitor, time);
  };
  await finish(await land("America/Los_Angeles", "2027-01-01T20:00-08:00"), 1);
  await finish(await land("Australia/Sydney", "2027-01-03T08:00+11:00"), 3);
  await expect(line(visitor.page)).toContainText("#3 5/5 ✅✅✅✅✅ 🔥2");
  await land("America/Los_Angeles", "2027-01-03T20:00-08:00");
  await expect(line(visitor.page)).toContainText("#3 5/5 ✅✅✅✅✅ 🔥2");
});

test("an earlier day does not count, a later one is refused, and any clock gets five", async ({
  player,
}) => {
  const visitor = await player(VISITOR);
  const page = await openAt(visitor, NOON, "/daily/2027-01-01");
  await finish(page, 1);
  await expect(page.getByText("does not count for your streak")).toBeVisible();
  await expect(page.getByText("-day streak")).toHaveCount(0);
  for (const [date, refusal] of [
    ["2027-01-03", "The five for January 3, 2027 are not out yet."],
    ["2026-12-31", "The daily five began on January 1, 2027."],
    ["2027-02-30", "That is not a date."],
  ] as const) {
    await page.goto(`/daily/${date}`);
    await expect(page.getByRole("alert")).toContainText(refusal);
  }
  // Day 402 is the second day's five again.
  await answer(await openAt(visitor, "2028-02-06T12:00+09:00"), 2, 0);
  await expect(verdict(page)).toContainText("Right!");
  await openAt(visitor, "2020-01-01T12:00+09:00");
  await expect(page.getByText("January 1, 2027")).toBeVisible();
  await expect(line(page)).toContainText("#1 5/5");
});
