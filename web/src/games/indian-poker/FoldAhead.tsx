import "./outOfTurn.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RoomLink } from "../../table/live";
import { Button } from "../../ui/Button";
import { t } from "./texts";
import { isAllIn, isDealtIn, type RoundView } from "./view";

/** Mostly short and sometimes long, as a person's is, and inside the shortest clock. */
const humanPause = (): number => 900 + 2800 * Math.random() * Math.random();

interface Props {
  table: RoundView;
  room: RoomLink;
  children: ComponentChildren;
}

/**
 * A fold that is chosen before its turn. The room hears nothing of it until it is played. Its button
 * stands where Fold will, and stays there through the pause, so a late tap never finds a bet.
 */
export function FoldAhead({ table, room, children }: Props) {
  const round = `${table.commitment} ${table.round}`;
  const chosenIn = useSignal<string | null>(null);
  const chosen = chosenIn.value === round;
  const { turn, legal } = table;

  const due = chosen && legal !== null && !table.hold && room.canAct.value;
  useLayoutEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => {
      // A fold that is refused or lost goes back to the player, like any other move.
      chosenIn.value = null;
      room.act({ type: "fold", turn });
    }, humanPause());
    return () => clearTimeout(timer);
  }, [due, turn, room]);

  const seat = table.seats[table.you ?? -1];
  const mayBeAsked = seat && isDealtIn(seat) && !seat.folded && !isAllIn(seat);
  if (!mayBeAsked || table.to_act === null || (legal && !chosen)) return <>{children}</>;
  const toggle = (): void => {
    chosenIn.value = chosen ? null : round;
  };
  return (
    <div class="fold-ahead" data-guarded data-chosen={chosen}>
      <Button onClick={toggle}>{chosen ? t.undoFold : t.foldAhead}</Button>
      {!chosen && children}
      <p class="turn-line" role="status">
        {chosen && (legal ? t.folding : t.willFold)}
      </p>
    </div>
  );
}
