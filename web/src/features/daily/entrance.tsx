// The ways to the daily five, which are in the first load.

import { useEffect } from "preact/hooks";
import { games } from "../../games";
import { defineTexts } from "../../i18n";
import type { PageProps } from "../../lib/router";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { record, sync } from "./record";
import { dayAt, now, puzzlesOf } from "./today";

export const names = defineTexts(
  { title: "The daily five", done: "The daily five · done today" },
  { title: "오늘의 다섯 문제", done: "오늘의 다섯 문제 · 완료" },
);

export function DailyLink() {
  const { days } = record.value;
  const done = days[dayAt(now())];
  // Someone who plays may have done today's on another device.
  useEffect(() => {
    if (!done && Object.keys(days).length > 0) void sync();
  }, []);
  return (
    <a class="button" href="/daily">
      <Icon name={done ? "check" : "spade"} />
      {done ? names.done : names.title}
    </a>
  );
}

/** The page, its table and today's puzzles are asked for together. */
export const Daily = lazy(async () => {
  void puzzlesOf(dayAt(now()));
  const [{ DailyPage }, game] = await Promise.all([
    import("./DailyPage"),
    games["indian-poker"].loadPuzzles?.(),
  ]);
  return ({ params }: PageProps) => game && <DailyPage date={params.date} game={game} />;
});
