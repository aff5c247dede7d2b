import { useRef } from "preact/hooks";
import { DialBox } from "../../table/DialBox";
import { Key } from "../../table/Key";
import type { RoomLink } from "../../table/live";
import { useShortcuts } from "../../table/shortcuts";
import { useDial } from "../../table/useDial";
import { Button, IconButton } from "../../ui/Button";
import { t } from "./texts";
import type { BlackjackView } from "./view";

export function BetRow({ table, room }: { table: BlackjackView; room: RoomLink }) {
  const { min, max } = table.legal ?? {};
  const range = min !== undefined && max !== undefined ? { min, max } : null;
  // Each hand offers the last bet again; the first, a tenth of the stack.
  const usual = useRef(Math.round(table.room.settings.chips / 10));
  const dial = useDial(room, table.turn, range, usual.current);
  const idle = !range || !room.canAct.value;

  const allIn = (): void => dial.set(Number.POSITIVE_INFINITY);
  const bet = (event?: Event): void => {
    event?.preventDefault();
    usual.current = dial.amount ?? usual.current;
    dial.bet();
  };
  const [up, down] = [() => dial.step(1), () => dial.step(-1)];
  useShortcuts(idle ? {} : { ArrowUp: up, ArrowDown: down, KeyA: allIn, KeyB: bet });

  return (
    <form class="dock-row bet-row" aria-label={t.betting} onSubmit={bet}>
      <DialBox
        dial={dial}
        idle={idle}
        label={range ? t.amountWithin(range.min, range.max) : t.amount}
      />
      <IconButton kind="plain" label={t.fiveMore} aria-disabled={idle} onClick={() => dial.step(5)}>
        +5
      </IconButton>
      <Button aria-disabled={idle} onClick={allIn}>
        {t.allIn} <Key name="A" />
      </Button>
      <Button type="submit" kind={range ? "primary" : "plain"} aria-disabled={idle}>
        {t.actions.bet} {dial.amount} <Key name="B" />
      </Button>
    </form>
  );
}
