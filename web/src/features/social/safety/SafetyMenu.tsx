import { useSignal } from "@preact/signals";
import { me } from "../../../lib/session";
import { Switch } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { useTask } from "../../../ui/useTask";
import { Report } from "./Report";
import { isBlocked, isMuted, setBlocked, setMuted } from "./silence";
import { t } from "./texts";

interface Props {
  player: string | null;
  /** Where a report's evidence is. A tournament's id serves as its code. */
  room: { code: string };
}

/** Mute, block and report, in another player's dialog. */
export function SafetyMenu({ player, room }: Props) {
  const wanted = useSignal(false);
  const task = useTask();
  if (!player || player === me.value?.id) return null;
  const block = (on: boolean) =>
    task.run(() => {
      wanted.value = on;
      return setBlocked(player, on);
    });
  return (
    <>
      <Switch
        label={t.mute}
        hint={t.muteHint}
        checked={isMuted(player)}
        onChange={(on) => setMuted(player, on)}
      />
      <Switch
        label={t.block}
        hint={t.blockHint}
        checked={task.busy ? wanted.value : isBlocked(player)}
        onChange={block}
      />
      <Notice tone="error">{task.error}</Notice>
      <Report player={player} room={room.code} />
    </>
  );
}
