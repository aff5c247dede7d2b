import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { wordRefusal } from "../i18n/refusals";
import { readWholeNumber } from "../lib/numbers";
import type { BetRange } from "../protocol";
import { toast } from "../ui/Toasts";
import type { RoomLink } from "./live";

/** Well inside the room's message rate, even with a key held down. */
const PREVIEW_EVERY_MS = 120;

export interface Dial {
  /** Whether a bet is being asked for. */
  open: boolean;
  /** What is in the box. */
  text: string;
  /** Null while the text is not a legal amount. */
  amount: number | null;
  type(text: string): void;
  set(amount: number): void;
  step(by: number): void;
  /** Bets the amount, or says why it cannot be bet. */
  bet(): void;
}

const nearest = (chips: number, { min, max }: BetRange): number =>
  Math.min(Math.max(chips, min), max);

/** The amount being chosen. It starts each turn nearest to `usual`, and the others see it change. */
export function useDial(room: RoomLink, turn: number, legal: BetRange | null, usual = 0): Dial {
  const typed = useSignal({ turn: -1, text: "" });
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const stopPreview = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
  };
  useEffect(() => stopPreview, [turn]);

  const text = (): string =>
    !legal ? "" : typed.value.turn === turn ? typed.value.text : String(nearest(usual, legal));
  const amount = (): number | null => {
    const chips = readWholeNumber(text());
    return legal && chips !== null && chips >= legal.min && chips <= legal.max ? chips : null;
  };
  const type = (text: string): void => {
    if (!legal) return;
    typed.value = { turn, text };
    timer.current ??= setTimeout(() => {
      stopPreview();
      const chips = amount();
      if (chips !== null && room.canAct.value) room.send({ type: "preview", turn, chips });
    }, PREVIEW_EVERY_MS);
  };
  const set = (chips: number): void => {
    if (legal) type(String(nearest(chips, legal)));
  };
  const bet = (): void => {
    // Blackjack's bets share a turn, so its end would come too late to stop this.
    stopPreview();
    const chips = amount();
    if (chips !== null) room.act({ type: "bet", turn, chips });
    else if (legal) toast(wordRefusal({ code: "illegal_amount", message: "", ...legal }), "error");
  };
  return {
    open: legal !== null,
    bet,
    get text() {
      return text();
    },
    get amount() {
      return amount();
    },
    type,
    set,
    step: (by) => set((readWholeNumber(text()) ?? 0) + by),
  };
}
