import "../../../ui/list.css";
import { useSignal } from "@preact/signals";
import { Name } from "../../../i18n/names";
import type { RoomProps } from "../../../room/store/slots";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { stillPlaying } from "../field";
import { followingOf } from "../following";
import { Hold, Remove } from "../page/controls";
import { t } from "../page/organiserTexts";

/** For the organiser, who would lose their own duel by leaving it for the tournament's page. */
export function DuelMenu({ table }: RoomProps) {
  const choosing = useSignal(false);
  const store = followingOf(table.duel?.tournament)?.store;
  const tournament = store?.tournament.value;
  if (!store || !tournament) return null;
  const { you, organiser, phase } = tournament;
  if (you !== organiser.player || phase === "over") return null;
  const others = stillPlaying(tournament).filter(({ player }) => player !== you);
  return (
    <section class="stack" aria-label={t.controls}>
      <Hold tournament={tournament} store={store} />
      <Button aria-haspopup="dialog" onClick={() => (choosing.value = true)}>
        {t.removeSomeone}
      </Button>
      {choosing.value && (
        <Dialog title={t.removeSomeone} onClose={() => (choosing.value = false)}>
          <ul class="entries plain-list">
            {others.map((person) => (
              <li key={person.player}>
                <Name class="entry-words" of={person} />
                <Remove small store={store} person={person} />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </section>
  );
}
