import "./poker.css";
import { Felt } from "../../table/Felt";
import type { TableProps } from "../../table/game";
import { useLive } from "../../table/live";
import { namesOf } from "../../table/names";
import { Seat } from "../../table/Seat";
import { Stake } from "../../table/Stake";
import { t as tableTexts } from "../../table/texts";
import { Card } from "../../ui/Card";
import { Chips } from "../../ui/Chips";
import { Seen } from "./Counting";
import { handName, shortOutcome } from "./describe";
import { momentOf } from "./moment";
import { moodOf } from "./mood";
import { guessedRight, symbolOf } from "./ranking";
import { Terms } from "./Terms";
import { t } from "./texts";
import { isDealtIn, isSuspense, type Reveal, type RoundView, revealOf } from "./view";

export function PokerTable({ table, settled = table }: TableProps<RoundView>) {
  const reveal = revealOf(table);
  const suspense = isSuspense(table);
  const contenders = table.seats.flatMap((seat, at) => (isDealtIn(seat) && !seat.folded ? at : []));
  const classes = [
    "poker",
    suspense && "suspense",
    table.order === "low" && "low",
    table.last_round && "last",
  ];
  return (
    <Felt
      class={classes.filter(Boolean).join(" ")}
      table={table}
      seat={(index) => <PokerSeat table={index === table.you ? table : settled} index={index} />}
      marked={reveal || suspense ? contenders : undefined}
    >
      <Terms table={settled} />
      {reveal ? <Verdict table={table} reveal={reveal} /> : <Pot table={table} />}
      {suspense && <p class="cards-up">{t.cardsUp}</p>}
      <Seen table={settled} />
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
  const right = reveal && guessedRight(seat);
  const playing = handName(table, seat.card) ?? (!reveal && seat.chips === 0 ? t.allIn : null);
  const doing = right ? t.rightGuess : seat.folded ? t.fold : playing;
  const card = (
    <>
      <Card key={table.round} card={seat.card} bold dealt={index} />
      {"guess" in seat && seat.guess !== null && (
        <Guessed rank={symbolOf(seat.guess)} right={right} />
      )}
    </>
  );
  const comingIn = !seat.sitting_out && !table.last_round;
  const waiting = comingIn ? t.inNext : tableTexts.sittingOut;
  return (
    <Seat
      table={table}
      index={index}
      card={dealtIn && card}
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

/** `right` is undefined until the cards are up. */
function Guessed({ rank, right }: { rank: string; right: boolean | undefined }) {
  return (
    <span class="guess" role="img" aria-label={t.guessIs(rank)} data-right={right}>
      {rank}
      {right === undefined ? "?" : right ? "!" : "×"}
    </span>
  );
}

function Pot({ table }: { table: RoundView }) {
  const unseen =
    !table.room.in_person && table.to_act !== null && table.seats.every((seat) => !seat.card);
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
