import type { PartyEvent, PartySeat, PokerEvent, PokerSeat, RoomEvent } from "../../protocol";
import type { GameView } from "../../table/game";

export type PokerView = GameView<"indian-poker", PokerSeat, PokerEvent>;
export type PartyView = GameView<"indian-poker-party", PartySeat, PokerEvent | PartyEvent>;
/** Classic and Party play the same round. */
export type RoundView = PokerView | PartyView;

export const isDealtIn = (seat: PokerSeat | PartySeat): boolean =>
  "dealt_in" in seat ? seat.dealt_in : !seat.knocked_out;

export const isAllIn = (seat: RoundView["seats"][number]): boolean =>
  isDealtIn(seat) && !seat.folded && seat.chips === 0;

/** From the ace up. Which is strongest is the round's `ranking`. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

export type Reveal = Extract<PokerEvent, { kind: "round_ended" }>;

export const isReveal = (event: RoomEvent | PokerEvent | PartyEvent): event is Reveal =>
  event.kind === "round_ended";

export const isStart = (
  event: RoomEvent | PokerEvent | PartyEvent,
): event is Extract<PokerEvent, { kind: "round_started" }> => event.kind === "round_started";

/** The betting is over and the cards are not yet up. Only a scene stops here, with the pot all gathered. */
export const isSuspense = (table: RoundView): boolean => "suspense" in table;

/** The reveal that this table stops at: one that no new round has followed. */
export function revealOf(table: RoundView): Reveal | undefined {
  const last = table.events.findLast((event) => isReveal(event) || isStart(event));
  return last && isReveal(last) ? last : undefined;
}
