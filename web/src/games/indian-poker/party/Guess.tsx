import "./guess.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { RoomLink } from "../../../table/live";
import { Button } from "../../../ui/Button";
import { FoldAhead } from "../FoldAhead";
import { type PartyView, RANKS } from "../view";
import { t } from "./texts";

interface Props {
  table: PartyView;
  room: RoomLink;
  children: ComponentChildren;
}

/** Whoever has folded may guess their own card, once. Until then they may fold ahead. */
export function GuessOrFoldAhead(props: Props) {
  const { table, room } = props;
  const seat = table.seats[table.you ?? -1];
  // Nobody is to act while your own fold is on its way, and it may end the round.
  const mayGuess = seat?.folded && seat.guess === null && table.to_act !== null;
  return mayGuess ? <Guess table={table} room={room} /> : <FoldAhead {...props} />;
}

function Guess({ table, room }: Omit<Props, "children">) {
  const question = useId();
  const sentAt = useSignal<PartyView | null>(null);
  const idle = !room.canAct.value || Boolean(table.hold) || sentAt.value === table;
  // Not `ask`: a guess that waited out a lost connection could land in another round.
  const guess = (rank: number) => (): void => {
    if (!idle && room.venture({ type: "guess", rank })) sentAt.value = table;
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be a cell of its grid
    <div class="guess-controls" role="group" aria-labelledby={question} data-guarded>
      <p id={question}>{t.guessYourCard}</p>
      <div>
        {RANKS.map((rank, at) => (
          <Button key={rank} aria-disabled={idle} onClick={guess(at + 1)}>
            {rank}
          </Button>
        ))}
      </div>
    </div>
  );
}
