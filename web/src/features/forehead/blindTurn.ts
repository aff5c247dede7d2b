import { signal } from "@preact/signals";
import { bare } from "../../i18n/names";
import { clamp } from "../../lib/numbers";
import type { BetRange, Table } from "../../protocol";
import type { Room } from "../../room/store/room";
import { dialledOn, setDialled } from "../../table/useDial";
import type { Gesture } from "./gestures";
import { asRound, priceOf } from "./round";
import { t } from "./texts";
import { tell } from "./voice";

/** Long enough to hear a move and tap. */
export const TAKE_BACK_MS = 1500;
/** What a move is left of a clock that is running out, to reach the room. */
const WAY_MS = 700;

type Move = { type: "bet"; turn: number; chips: number } | { type: "fold"; turn: number };

/** Plays your turns from gestures, and says each one back. */
export class BlindTurn {
  /** A swipe that a tap can still take back. */
  readonly pending = signal<Move | null>(null);
  readonly #room: Room;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #touching = false;
  #isDue = false;

  constructor(room: Room) {
    this.#room = room;
  }

  /** What a swipe up would put in. */
  amount(table: Table, legal: BetRange): number {
    return clamp(dialledOn(table) ?? legal.min, legal.min, legal.max);
  }

  nameOf(table: Table, move: Move): string {
    if (move.type === "fold") return t.fold;
    return this.#room.gameplays[table.game].onForehead?.bet(table, move.chips) ?? "";
  }

  sayTurn(table: Table): void {
    const price = priceOf(asRound(table));
    tell(t.yourTurn(price), "turn", price);
  }

  /** A move waits for a finger that is down, since it may be the tap that takes it back. */
  touch(): void {
    this.#touching = true;
  }

  hear(gesture: Gesture): void {
    this.#touching = false;
    const isTap = gesture === "tap" || gesture === "twoFingers";
    if (isTap && this.pending.peek()) this.takeBack();
    else if (isTap || gesture === "up" || gesture === "down") this.#play(gesture);
    if (this.#isDue) this.#send();
  }

  takeBack(): void {
    this.forget();
    tell(t.takenBack, "takenBack");
  }

  forget(): void {
    clearTimeout(this.#timer);
    this.#isDue = false;
    this.pending.value = null;
  }

  #play(gesture: Gesture): void {
    const table = this.#room.shown.peek();
    const legal = table && asRound(table).legal;
    if (!table) return;
    if (!legal || table.hold || !this.#room.canAct.peek()) {
      tell(this.#whyNot(table), "no");
      return;
    }
    const { turn } = table;
    const chips = this.amount(table, legal);
    if (gesture === "down") {
      this.#offer(table, { type: "fold", turn });
    } else if (gesture === "up") {
      this.#room.send({ type: "preview", turn, chips });
      this.#offer(table, { type: "bet", turn, chips });
    } else {
      const next = clamp(chips + (gesture === "tap" ? 1 : -1), legal.min, legal.max);
      this.#room.send({ type: "preview", turn, chips: next });
      setDialled(table, next);
      if (next === chips) tell((gesture === "tap" ? t.atMost : t.atLeast)(next), "no");
      else tell(String(next), gesture === "tap" ? "more" : "fewer");
    }
  }

  #whyNot(table: Table): string {
    if (this.#room.status.peek() !== "open") return t.offline;
    if (table.hold) return t.paused;
    const acting = table.seats[table.to_act ?? -1];
    return acting ? bare(t.turnOf(acting)) : t.notYourTurn;
  }

  #offer(table: Table, move: Move): void {
    this.forget();
    this.pending.value = move;
    tell(this.nameOf(table, move), move.type, move.type === "bet" ? move.chips : 0);
    const isTimed = table.room.settings.turn_seconds > 0;
    const left = isTimed ? (this.#room.secondsLeft() ?? 0) * 1000 - WAY_MS : Infinity;
    this.#timer = setTimeout(
      () => {
        this.#isDue = true;
        if (!this.#touching) this.#send();
      },
      clamp(left, 0, TAKE_BACK_MS),
    );
  }

  #send(): void {
    const move = this.pending.peek();
    this.forget();
    if (!move) return;
    if (move.turn === this.#room.yourTurn.peek() && this.#room.canAct.peek()) this.#room.act(move);
    else tell(t.notPlayed, "no");
  }
}
