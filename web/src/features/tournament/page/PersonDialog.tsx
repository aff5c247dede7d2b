import { say } from "../../../i18n/names";
import type { Tournament } from "../../../protocol";
import { Dialog } from "../../../ui/Dialog";
import { standingOf } from "../field";
import type { TournamentStore } from "../store";
import { t } from "../texts";
import { Remove } from "./controls";
import type { Someone, TournamentSlots } from "./parts";

interface Props {
  tournament: Tournament;
  store: TournamentStore | undefined;
  slots: TournamentSlots;
  person: Someone;
  onClose(): void;
}

/** What you can do about someone. */
export function PersonDialog({ tournament, store, slots, person, onClose }: Props) {
  const { id, you, organiser, phase } = tournament;
  const { player } = person;
  const status = standingOf(tournament, player)?.status;
  const mayRemove =
    you === organiser.player && player !== you && phase !== "over" && status !== "removed";
  return (
    <Dialog title={say`${person}`} onClose={onClose}>
      <a class="button" href={`/players/${player}`}>
        {t.profile}
      </a>
      <slots.PersonMenu player={player} room={{ code: id }} />
      {store && mayRemove && <Remove store={store} person={person} onAsked={onClose} />}
    </Dialog>
  );
}
