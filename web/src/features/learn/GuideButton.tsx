import { defineTexts } from "../../i18n";
import { openRoom } from "../../room/open";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { guidedRoom } from "./guidedRoom";

const t = defineTexts(
  { learn: "Learn Indian Poker in a minute" },
  { learn: "1분 만에 인디언 포커 배우기" },
);

/** Starts a short game against the easy bot, with time to read the guide. */
export function GuideButton() {
  const task = useTask();
  const start = () =>
    openRoom(
      { game: "indian-poker", turn_seconds: 120, chips: 15 },
      { bot: "easy", created: ({ invite }) => (guidedRoom.value = invite) },
    );
  return (
    <>
      <Button icon="book" small busy={task.busy} onClick={() => task.run(start)}>
        {t.learn}
      </Button>
      <Notice tone="error">{task.error}</Notice>
    </>
  );
}
