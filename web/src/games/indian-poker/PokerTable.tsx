import "./poker.css";
import "./compact.css";
import { Felt } from "../../table/Felt";
import { useLive } from "../../table/live";
import { Seat } from "../../table/Seat";
import { Card } from "../../ui/Card";
import { Chips } from "../../ui/Chips";
import { Deck, Seen } from "./Counting";
import { outcome } from "./describe";
import { t } from "./texts";
import { type PokerView, revealOf } from "./view";

export function PokerTable({ table }: { table: PokerView }) {
  return (
    <Felt
      class="poker"
      table={table}
      seat={(index) => <PokerSeat table={table} index={index} />}
      left={<Deck table={table} />}
      right={<Seen cards={table.seen} />}
    >
      <Pot table={table} />
      {!revealOf(table) && table.seats.every((seat) => !seat.card) && <p>{t.hiddenFromWatchers}</p>}
    </Felt>
  );
}

function PokerSeat({ table, index }: { table: PokerView; index: number }) {
  const live = useLive();
  const seat = table.seats[index];
  if (!seat) return null;
  const reveal = revealOf(table);
  const winner = reveal?.winners.includes(index) ?? false;
  const gain = reveal && winner && reveal.ending !== "tie" && reveal.ending !== "split";
  const dialling = table.to_act === index ? live?.previews.value[index] : undefined;
  const allIn = !reveal && seat.chips === 0;
  return (
    <Seat
      table={table}
      index={index}
      card={!seat.knocked_out && <Card key={table.round} card={seat.card} bold dealt={index} />}
      dimmed={seat.folded || seat.knocked_out}
      winner={winner}
      status={seat.knocked_out ? t.out : seat.folded ? t.fold : allIn ? t.allIn : null}
    >
      {gain && (
        <span class="stake winnings">
          <Chips amount={reveal.pot} pile />
        </span>
      )}
      {seat.bet > 0 && (
        <span key={seat.bet} class="stake">
          <span class="visually-hidden">{t.bet} </span>
          <Chips amount={seat.bet} pile />
        </span>
      )}
      {dialling !== undefined && (
        <span key={`+${dialling}`} class="dialling">
          <span class="visually-hidden">{t.dialling} </span>+{dialling}?
        </span>
      )}
    </Seat>
  );
}

function Pot({ table }: { table: PokerView }) {
  const reveal = revealOf(table);
  if (reveal) {
    const yours = reveal.winners.join() === String(table.you);
    const nameOf = (seat: number): string => table.seats[seat]?.nickname ?? "";
    return (
      <p key={reveal.round} class={yours ? "verdict yours" : "verdict"}>
        {yours ? t.youTake(reveal.pot) : outcome(reveal, nameOf)}
      </p>
    );
  }
  return (
    <p class="pot">
      <small>{t.pot}</small> <Chips key={table.pot} amount={table.pot} pile />
      {table.carried > 0 && <small class="carried">{t.carried(table.carried)}</small>}
    </p>
  );
}
