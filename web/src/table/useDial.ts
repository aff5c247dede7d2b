import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { wordRefusal } from "../i18n/refusals";
import { clamp, readWholeNumber } from "../lib/numbers";
import { stored } from "../lib/storage";
import type { BetRange, Table } from "../protocol";
import { toast } from "../ui/Toasts";
import type { RoomLink } from "./live";

/** Well inside the room's message rate, even with a key held down. */
const PREVIEW_EVERY_MS = 120;

/** Stored, because the others go on seeing the amount after a reload. */
const dialled = stored("dial", { turn: "", text: "" });

const turnOf = (table: Table): string => `${table.commitment} ${table.you} ${table.turn}`;

/** The amount that the player has chosen on this turn, if they have touched the dial. */
export function dialledOn(table: Table): number | null {
  return dialled.value.turn === turnOf(table) ? readWholeNumber(String(dialled.value.text)) : null;
}

/** For a dial that has no box. The box then shows the same amount. */
export function setDialled(table: Table, chips: number): void {
  dialled.value = { turn: turnOf(table), text: String(chips) };
}

export interface Dial {
  /** What is in the box. */
  text: string;
  /** Null while the text is not a legal amount. */
  amount: number | null;
  /** How far its buttons and slider go. */
  reach: BetRange;
  type(text: string): void;
  set(amount: number): void;
  step(by: number): void;
  /** Bets the amount, or says why it cannot be bet. */
  bet(): void;
}

interface Options {
  legal: BetRange;
  /** Where the dial stops short of the least legal bet, if another button makes that one. */
  least?: number;
  /** It starts each turn nearest to this. */
  usual?: number;
}

/** The amount being chosen, which the others see change. */
export function useDial(room: RoomLink, table: Table, { legal, least, usual = 0 }: Options): Dial {
  const { turn } = table;
  const thisTurn = turnOf(table);
  const reach = { min: Math.min(least ?? legal.min, legal.max), max: legal.max };
  const nearest = (chips: number): number => clamp(chips, reach.min, reach.max);
  const isTouched = (): boolean => dialled.value.turn === thisTurn;
  const text = (): string => String(isTouched() ? dialled.value.text : nearest(usual));
  const amount = (): number | null => {
    const chips = readWholeNumber(text());
    return chips !== null && chips >= legal.min && chips <= legal.max ? chips : null;
  };

  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const stopPreview = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
  };
  const preview = (): void => {
    timer.current ??= setTimeout(() => {
      stopPreview();
      const chips = amount();
      if (chips !== null && room.canAct.value) room.send({ type: "preview", turn, chips });
    }, PREVIEW_EVERY_MS);
  };
  // At once, since a preview that follows a Blackjack bet would be refused.
  useLayoutEffect(() => stopPreview, [turn]);
  // The room keeps no preview, and a new table may mean a new pair of eyes.
  useEffect(() => {
    if (isTouched()) preview();
  }, [table]);

  const type = (text: string): void => {
    dialled.value = { turn: thisTurn, text };
    preview();
  };
  const set = (chips: number): void => type(String(nearest(chips)));
  return {
    get text() {
      return text();
    },
    get amount() {
      return amount();
    },
    reach,
    type,
    set,
    step: (by) => set((readWholeNumber(text()) ?? 0) + by),
    bet() {
      const chips = amount();
      if (chips !== null) room.act({ type: "bet", turn, chips });
      else toast(wordRefusal({ code: "illegal_amount", message: "", ...legal }), "error");
    },
  };
}
