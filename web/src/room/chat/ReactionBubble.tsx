import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Reaction } from "../../protocol";
import { useMessages } from "../../table/live";
import type { Room } from "../store/room";
import { ReactionFace } from "./ReactionFace";
import { t } from "./texts";

const SHOWN_MS = 3000;

/** A seat's latest reaction, for a moment. */
export function ReactionBubble({ room, index }: { room: Room; index: number }) {
  const latest = useSignal<{ reaction: Reaction } | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useMessages(room, (message) => {
    if (message.type !== "reaction" || message.seat !== index) return;
    const player = room.table.value?.seats[index]?.player;
    if (player && room.slots.isSilenced(player)) return;
    latest.value = message;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      latest.value = null;
    }, SHOWN_MS);
  });
  const shown = latest.value;
  return (
    shown && (
      <span key={shown} class="seat-reaction" role="img" aria-label={t.reactions[shown.reaction]}>
        <ReactionFace reaction={shown.reaction} />
      </span>
    )
  );
}
