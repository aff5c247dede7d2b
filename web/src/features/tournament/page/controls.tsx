// The organiser's controls that a duel's menu has too.

import { useSignal } from "@preact/signals";
import { bare } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Switch } from "../../../ui/Field";
import type { TournamentStore } from "../store";
import { t } from "./organiserTexts";
import { type LiveProps, request, type Someone } from "./parts";

export function Hold({ tournament, store }: LiveProps) {
  return (
    <Switch
      label={t.hold}
      hint={t.holdHint}
      checked={store.requests.pending("hold")?.held ?? tournament.held}
      onChange={(held) => request(store, { type: "hold", held })}
    />
  );
}

interface RemoveProps {
  store: TournamentStore;
  person: Someone;
  /** As one of a list. */
  small?: boolean;
  onAsked?(): void;
}

export function Remove({ store, person, small = false, onAsked }: RemoveProps) {
  const asking = useSignal(false);
  const remove = (): void => {
    onAsked?.();
    void request(store, { type: "remove", player: person.player });
  };
  return (
    <>
      <Button
        small={small}
        kind="danger"
        aria-label={small ? `${t.removeThem}: ${bare(person)}` : undefined}
        onClick={() => (asking.value = true)}
      >
        {small ? t.removeThem : t.remove}
      </Button>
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
    </>
  );
}
