import { useSignal } from "@preact/signals";
import { games } from "../../games";
import { TableView } from "../../games/parts";
import type { GameSummary } from "../../protocol";
import { wordEvent } from "../../room/chat/wording";
import { Button } from "../../ui/Button";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";
import { framesOf, loadTables } from "./frames";
import { nameOf } from "./seats";
import { t } from "./texts";

/** A past game on the table, a step at a time, as `seat` saw it. */
export function Replay({ game, seat }: { game: GameSummary; seat: number }) {
  const at = useSignal(0);
  const loaded = useLoaded(`${game.id} ${seat}`, async () => {
    const [gameplay, tables] = await Promise.all([
      games[game.settings.game].loadGameplay(),
      loadTables(game.id, seat),
    ]);
    return { gameplay, frames: framesOf(tables, gameplay) };
  });
  const frame = loaded.value?.frames[at.value];
  if (!loaded.value || !frame) return <LoadError of={loaded} />;

  const { gameplay, frames } = loaded.value;
  const last = frames.length - 1;
  const go = (to: number): void => {
    at.value = Math.min(last, Math.max(0, to));
  };
  const names = game.seats.map(nameOf);
  const seats = frame.table.seats.map((one, index) => ({ ...one, nickname: names[index] ?? "" }));
  const lines = frame.events.flatMap((event) => wordEvent(event, names, gameplay)?.text ?? []);
  const stepper = (icon: "back" | "next", label: string, to: number) => (
    <Button
      icon={icon}
      aria-label={label}
      title={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => go(to)}
    />
  );
  return (
    <section class="stack" aria-label={t.replay}>
      <TableView table={{ ...frame.table, seats }} />
      <div class="replay-controls">
        {stepper("back", t.previous, at.value - 1)}
        <input
          type="range"
          aria-label={t.position}
          aria-valuetext={t.stepOf(at.value + 1, frames.length)}
          max={last}
          value={at.value}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{t.stepOf(at.value + 1, frames.length)}</span>
        {stepper("next", t.next, at.value + 1)}
      </div>
      <div class="replay-caption" role="status">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </section>
  );
}
