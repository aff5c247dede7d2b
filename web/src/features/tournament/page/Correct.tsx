import { useSignal } from "@preact/signals";
import type { Words } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import type { TournamentDuel } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { t as board } from "../boardTexts";
import { entrantOf, placesIn } from "../field";
import { t } from "./organiserTexts";
import { type LiveProps, request } from "./parts";

interface Props extends LiveProps {
  duel: TournamentDuel;
  /** Tells this button from the others, when read aloud. */
  names: string;
}

export function Correct({ names, ...props }: Props) {
  const asking = useSignal(false);
  return (
    <>
      <Button
        small
        aria-haspopup="dialog"
        aria-label={`${t.correct}: ${names}`}
        onClick={() => (asking.value = true)}
      >
        {t.correct}
      </Button>
      {asking.value && <Results {...props} onClose={() => (asking.value = false)} />}
    </>
  );
}

function Results({ tournament, store, duel, onClose }: Omit<Props, "names"> & { onClose(): void }) {
  const results: Array<{ words: Words; winner: string | null; drawn: boolean }> = duel.players.map(
    (winner) => ({ words: t.wins(entrantOf(tournament, winner)), winner, drawn: false }),
  );
  // In the knockout somebody has to go on.
  if (placesIn(tournament, duel.round) === 0) {
    results.push({ words: board.drawn, winner: null, drawn: true });
    results.push({ words: board.bothLost, winner: null, drawn: false });
  }
  const standing = results.findIndex(
    ({ winner, drawn }) => winner === duel.winner && drawn === duel.drawn,
  );
  const chosen = useSignal(standing);
  const correct = (): void => {
    const result = results[chosen.value];
    onClose();
    if (result)
      void request(store, {
        type: "correct",
        duel: duel.number,
        winner: result.winner,
        drawn: result.drawn,
      });
  };
  return (
    <Dialog title={t.correctTitle} onClose={onClose}>
      <fieldset class="night-results">
        <legend class="visually-hidden">{t.correctTitle}</legend>
        {results.map(({ words }, at) => (
          <label key={at}>
            <input
              type="radio"
              name="result"
              checked={at === chosen.value}
              onChange={() => (chosen.value = at)}
            />
            {words}
          </label>
        ))}
      </fieldset>
      <p class="field-note">
        {t.correctWarning} {tournament.phase !== "over" && t.correctUntil}
      </p>
      <div class="dock-row">
        <Button onClick={onClose}>{site.cancel}</Button>
        <Button kind="danger" disabled={chosen.value === standing} onClick={correct}>
          {t.correctIt}
        </Button>
      </div>
    </Dialog>
  );
}
