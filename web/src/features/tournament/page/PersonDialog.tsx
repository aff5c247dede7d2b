import { useSignal } from "@preact/signals";
import { say } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import type { Tournament } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { standingOf } from "../field";
import type { TournamentStore } from "../store";
import { t as common } from "../texts";
import { t } from "./organiserTexts";
import { request, type Someone, type TournamentSlots } from "./parts";

interface Props {
  tournament: Tournament;
  store: TournamentStore | undefined;
  slots: TournamentSlots;
  person: Someone;
  onClose(): void;
}

/** What you can do about someone. */
export function PersonDialog({ tournament, store, slots, person, onClose }: Props) {
  const asking = useSignal(false);
  const { id, you, organiser, phase } = tournament;
  const { player } = person;
  const status = standingOf(tournament, player)?.status;
  const mayRemove =
    you === organiser.player && player !== you && phase !== "over" && status !== "removed";
  const remove = (): void => {
    onClose();
    if (store) void request(store, { type: "remove", player });
  };
  return (
    <Dialog title={say`${person}`} onClose={onClose}>
      <a class="button" href={`/players/${player}`}>
        {common.profile}
      </a>
      <slots.PersonMenu player={player} room={{ code: id }} />
      {mayRemove && (
        <Button kind="danger" onClick={() => (asking.value = true)}>
          {t.remove}
        </Button>
      )}
      {asking.value && (
        <Confirm
          title={t.removeTitle(person)}
          warning={t.removeWarning}
          yes={t.removeThem}
          no={site.cancel}
          onYes={remove}
          onClose={() => (asking.value = false)}
        />
      )}
    </Dialog>
  );
}
