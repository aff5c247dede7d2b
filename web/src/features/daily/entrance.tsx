// The main page's way to the daily five.

import { useEffect } from "preact/hooks";
import { defineTexts } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { record, sync } from "./record";
import { dayAt, now } from "./today";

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
