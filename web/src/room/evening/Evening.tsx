import "./evening.css";
import { useSignal } from "@preact/signals";
import type { Words } from "../../i18n/names";
import type { EveningScore } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { type RoomProps, Slot } from "../store/slots";
import { areLevel, Scores } from "./Scores";
import { t } from "./texts";

/** For the result: who leads the night, and the way to everyone's score. */
export function EveningLead(props: RoomProps) {
  const shown = useSignal(false);
  const { evening } = props.table.room;
  const [best] = evening;
  // After one game it would only repeat the podium.
  if (!best || evening.every(({ games }) => games < 2)) return null;
  return (
    <>
      <button
        type="button"
        class="evening-lead"
        aria-haspopup="dialog"
        onClick={() => (shown.value = true)}
      >
        <Icon name="trophy" />
        <span>
          <b>{lead(evening)}</b> <small>{t.tally(best.wins, best.games, best.chips)}</small>
        </span>
        <Icon name="next" />
      </button>
      {shown.value && <EveningDialog {...props} onClose={() => (shown.value = false)} />}
    </>
  );
}

function lead(evening: EveningScore[]): Words {
  const [best] = evening;
  if (!best || evening.length === 1) return t.soFar;
  const leaders = evening.filter((score) => areLevel(score, best));
  return leaders.length === evening.length ? t.level : t.leads(leaders);
}

export function EveningDialog({ onClose, ...props }: RoomProps & { onClose(): void }) {
  const { evening } = props.table.room;
  return (
    <Dialog title={t.title} onClose={onClose}>
      {evening.length > 0 ? (
        <Scores caption={lead(evening)} scores={evening} />
      ) : (
        <p class="muted">{t.empty}</p>
      )}
      <Slot of={props.room.slots.evening} props={props} />
    </Dialog>
  );
}
