import "./blackjack.css";
import type { PlayerHand } from "../../protocol";
import { Felt } from "../../table/Felt";
import type { TableProps } from "../../table/game";
import { useLive } from "../../table/live";
import { Seat } from "../../table/Seat";
import { Stake } from "../../table/Stake";
import { t as tableTexts } from "../../table/texts";
import { Hand } from "./Hand";
import { t } from "./texts";
import { type BlackjackView, isBetting, profitOf, shownRound } from "./view";

interface Props {
  table: BlackjackView;
}

export function BlackjackTable({ table, settled = table }: TableProps<BlackjackView>) {
  const seat = (index: number) => (
    <Player table={index === table.you ? table : settled} index={index} />
  );
  return (
    <Felt class="blackjack" table={table} seat={seat}>
      <OnCloth table={table} />
    </Felt>
  );
}

export function LastCards({ table }: Props) {
  if (!table.dealer) return null;
  return (
    <div class="blackjack last-cards">
      <OnCloth table={table} />
    </div>
  );
}

function OnCloth({ table }: Props) {
  return (
    <>
      <Dealer table={table} />
      {table.you !== null && (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
        <div class="own-hands" role="group" aria-label={t.yourHand}>
          <Hands table={table} index={table.you} />
        </div>
      )}
    </>
  );
}

function Dealer({ table }: Props) {
  const hand = table.dealer ?? table.last_hand?.dealer;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div class={isBetting(table) ? "dealer past" : "dealer"} role="group" aria-label={t.dealer}>
      <b aria-hidden="true">{t.dealer}</b>
      {hand ? <Hand key={shownRound(table)} hand={hand} order={0.9} /> : <small>{t.pays}</small>}
    </div>
  );
}

function Player({ table, index }: Props & { index: number }) {
  const live = useLive();
  const seat = table.seats[index];
  if (!seat) return null;
  const betting = isBetting(table);
  const hands = betting ? [] : seat.hands;
  const out = betting ? !seat.bet_due && seat.bet === 0 : hands.length === 0;
  const comingIn = !table.last_round && seat.chips >= 1;
  const whyOut = seat.sitting_out ? tableTexts.sittingOut : comingIn ? t.inNext : t.out;
  const verdict = hands.length === 1 ? hands[0]?.verdict : null;
  const [active, profit] = [table.to_act === index || seat.bet_due, profitOf(hands)];
  const atStake = hands.reduce((sum, hand) => sum + (hand.verdict ? 0 : hand.stake), 0);
  return (
    <Seat
      table={table}
      index={index}
      hands={index !== table.you && <Hands table={table} index={index} />}
      active={active}
      dimmed={out}
      winner={profit > 0}
      mood={profit > 0 ? "pleased" : profit < 0 ? "sorry" : active ? "thinking" : "watching"}
      status={out ? whyOut : verdict && t.verdicts[verdict]}
    >
      <Stake
        bet={betting ? seat.bet : atStake}
        dialling={seat.bet_due ? live?.previews.value[index] : undefined}
      />
    </Seat>
  );
}

function Hands({ table, index }: Props & { index: number }) {
  const seat = table.seats[index];
  // The last hand stays readable until its player has bet again.
  const lingering = seat?.bet === 0 ? table.last_hand?.hands[index] : [];
  const hands: PlayerHand[] = (isBetting(table) ? lingering : seat?.hands) ?? [];
  if (hands.length === 0) return null;
  return (
    <div
      key={shownRound(table)}
      class={isBetting(table) ? "hands past" : "hands"}
      data-count={hands.length}
    >
      {hands.map((hand, at) => (
        <Hand
          key={at}
          hand={hand}
          order={index / (table.seats.length + 1)}
          active={seat?.active_hand === at}
        />
      ))}
    </div>
  );
}
