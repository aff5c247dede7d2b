import { games } from "../../games";
import type { GameKind } from "../../protocol";
import { openRoom } from "../../room/open";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { guidedRoom } from "./guidedRoom";

/** Starts the guided game, if `game` has one. */
export function GuideButton({ game }: { game: GameKind }) {
  const task = useTask();
  const { guide } = games[game];
  if (!guide) return null;
  const start = (): Promise<void> =>
    openRoom({ game, ...guide.settings, bot: "easy" }, ({ invite }) => (guidedRoom.value = invite));
  return (
    <>
      <Button icon="book" busy={task.busy} onClick={() => task.run(start)}>
        {guide.texts.offer}
      </Button>
      <Notice tone="error">{task.error}</Notice>
    </>
  );
}
