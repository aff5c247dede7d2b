import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { guardExit, navigate } from "../lib/router";
import { IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { t } from "./frameTexts";
import type { Room } from "./store/room";

/** The way out of a room. While leaving costs something it asks first, and so do Back and links. */
export function LeaveButton({ room }: { room: Room }) {
  const asking = useSignal(false);
  const ask = (open: boolean) => (): void => {
    asking.value = open;
  };
  const leave = (): void => {
    if (room.status.value === "left") navigate(room.home);
    else void room.ask({ type: "leave" });
  };
  const warning = leaveWarning(room);
  // Someone whose wish to leave is on its way has already been asked.
  const guarded = warning !== null && !room.requests.pending("leave");
  useLayoutEffect(() => {
    if (guarded) return guardExit(ask(true));
    asking.value = false;
  }, [guarded]);
  return (
    <>
      <IconButton
        icon="leave"
        label={t.leave}
        class="leave"
        onClick={warning ? ask(true) : leave}
      />
      {asking.value && (
        <Confirm
          title={t.leaveTitle}
          warning={warning ?? ""}
          yes={t.leaveGame}
          no={t.stay}
          onYes={leave}
          onClose={ask(false)}
        />
      )}
    </>
  );
}

/** What leaving would cost now; null when it costs nothing. */
function leaveWarning(room: Room): string | null {
  const latest = room.table.value;
  if (room.status.value === "left") return null;
  const awaitsDuel = latest?.duel?.waits_ms != null || latest?.phase === "playing";
  if (latest?.duel && latest.you !== null && awaitsDuel) return t.leaveDuel;
  if (latest?.phase !== "playing" || latest.you === null) return null;
  const warning = room.gameplays[latest.game].leaveWarning(latest);
  return warning && latest.room.rated ? `${warning} ${t.leaveRated}` : warning;
}
