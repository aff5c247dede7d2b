import "./poker.css";
import { Felt } from "../../table/Felt";
import { useLive } from "../../table/live";
import { namesOf } from "../../table/names";
import { Seat } from "../../table/Seat";
import { Stake } from "../../table/Stake";
import { t as tableTexts } from "../../table/texts";
import { Card } from "../../ui/Card";
import { Chips } from "../../ui/Chips";
import { Seen } from "./Counting";
import { shortOutcome } from "./describe";
import { momentOf } from "./moment";
import { moodOf } from "./mood";
import { t } from "./texts";
import { isDealtIn, isSuspense, type Reveal, type RoundView, revealOf } from "./view";

export function PokerTable({ table }: { table: RoundView }) {
  const reveal = revealOf(table);
  const suspense = isSuspense(table);
  const contenders = table.seats.flatMap((seat, at) => (isDealtIn(seat) && !seat.folded ? at : []));
  return (
    <Felt
      class={suspense ? "poker suspense" : "poker"}
      table={table}
      seat={(index) => <PokerSeat table={table} index={index} />}
      {...((reveal || suspense) && { marked: contenders })}
    >
      {reveal ? <Verdict table={table} reveal={reveal} /> : <Pot table={table} />}
      {suspense && <p class="cards-up">{t.cardsUp}</p>}
      <Seen cards={table.seen} />
    </Felt>
  );
}

function PokerSeat({ table, index }: { table: RoundView; index: number }) {
  const live = useLive();
  const seat = table.seats[index];
  if (!seat) return null;
  const reveal = revealOf(table);
  const winner = reveal?.winners.includes(index) ?? false;
  const gain = reveal && winner && reveal.ending !== "tie" && reveal.ending !== "split";
  const dialling = table.to_act === index ? live?.previews.value[index] : undefined;
  const dealtIn = isDealtIn(seat);
  const doing = seat.folded ? t.fold : !reveal && seat.chips === 0 ? t.allIn : null;
  const comingIn = !seat.sitting_out && !table.last_round;
  const waiting = comingIn ? t.inNext : tableTexts.sittingOut;
  return (
    <Seat
      table={table}
      index={index}
      card={dealtIn && <Card key={table.round} card={seat.card} bold dealt={index} />}
      dimmed={!dealtIn || (seat.folded && !reveal)}
      winner={winner}
      mood={moodOf(table, index)}
      status={dealtIn ? doing : seat.knocked_out ? t.out : waiting}
      score={"score" in seat ? seat.score : null}
    >
      {gain && (
        <span class="stake winnings">
          <Chips amount={reveal.pot} pile />
        </span>
      )}
      <Stake bet={seat.bet} dialling={dialling} />
    </Seat>
  );
}

function Pot({ table }: { table: RoundView }) {
  const unseen = table.to_act !== null && table.seats.every((seat) => !seat.card);
  const note = table.carried > 0 ? t.carried(table.carried) : unseen && t.hiddenFromWatchers;
  return (
    <div class="pot-place">
      <p class="pot">
        <small>{t.pot}</small> <Chips key={table.pot} amount={table.pot} pile />
      </p>
      {note && <small class="pot-note">{note}</small>}
    </div>
  );
}

function Verdict({ table, reveal }: { table: RoundView; reveal: Reveal }) {
  const yours = reveal.winners.join() === String(table.you);
  const nameOf = namesOf(table.seats);
  return (
    <p key={reveal.round} class={yours ? "verdict yours" : "verdict"}>
      <b>{momentOf(reveal, table.you)}</b>{" "}
      <span>{yours ? t.youTake(reveal.pot) : shortOutcome(reveal, nameOf)}</span>
    </p>
  );
}
