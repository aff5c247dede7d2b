import "./controls.css";
import type { BetRange } from "../../protocol";
import { DialBox } from "../../table/DialBox";
import { Key } from "../../table/Key";
import type { RoomLink } from "../../table/live";
import { useShortcuts } from "../../table/shortcuts";
import { useDial } from "../../table/useDial";
import { Button } from "../../ui/Button";
import { betLabel } from "./describe";
import { t } from "./texts";
import type { RoundView } from "./view";

interface Props {
  table: RoundView;
  room: RoomLink;
}

export function BetControls({ table, room }: Props) {
  return table.legal && <Choices table={table} room={room} legal={table.legal} />;
}

function Choices({ table, room, legal }: Props & { legal: BetRange }) {
  const { turn, pot } = table;
  const opening = table.seats.every((seat) => seat.bet === 0);
  const toMatch = opening ? 0 : legal.min;
  const dial = useDial(room, table, { legal, least: toMatch + 1 });
  const idle = !room.canAct.value;
  const stack = table.seats[table.you ?? -1]?.chips;
  const canRaise = legal.max > toMatch;

  const fold = (): void => room.act({ type: "fold", turn });
  const match = (): void => room.act({ type: "bet", turn, chips: toMatch });
  const bet = (event?: Event): void => {
    event?.preventDefault();
    dial.bet();
  };
  // As at any poker table, a raise is sized by the pot as it would be after matching.
  const ofPot = (share: number) => () => dial.set(toMatch + Math.round((pot + toMatch) * share));
  const most = (): void => dial.set(legal.max);
  const [up, down] = [() => dial.step(1), () => dial.step(-1)];
  const keys = { ArrowUp: up, ArrowDown: down, KeyA: most, KeyF: fold, KeyB: bet };
  useShortcuts(idle ? {} : opening ? keys : { ...keys, KeyM: match });

  const submitted = (amount: number | null): string =>
    amount !== null ? betLabel(table, amount) : opening ? t.bet : t.raise;
  return (
    <form class="bet-controls" aria-label={t.betting} onSubmit={bet}>
      <Button kind="danger" aria-disabled={idle} onClick={fold}>
        {t.fold} <Key name="F" />
      </Button>
      {canRaise && !opening && (
        <Button class="match" aria-disabled={idle} onClick={match}>
          {`${t.match} ${toMatch}`} <Key name="M" />
        </Button>
      )}
      <Button type="submit" kind="primary" aria-disabled={idle}>
        {submitted(dial.amount)} <Key name={canRaise ? "B" : "M"} />
      </Button>
      {dial.reach.max > dial.reach.min && (
        <DialBox dial={dial} idle={idle} label={t.amountWithin(legal.min, legal.max)}>
          <Button aria-disabled={idle} onClick={ofPot(0.5)}>
            {t.halfPot}
          </Button>
          <Button aria-disabled={idle} onClick={ofPot(1)}>
            {t.wholePot}
          </Button>
          <Button class="most" aria-disabled={idle} onClick={most}>
            {legal.max === stack ? t.allIn : t.most} <Key name="A" />
          </Button>
        </DialBox>
      )}
    </form>
  );
}
