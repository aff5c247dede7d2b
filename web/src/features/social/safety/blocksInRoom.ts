import type { Room } from "../../../room/store/room";
import { type Company, followFormerIds } from "./formerIds";
import { loadBlocks, silencesAnyone } from "./silence";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** Fetches the block list for the chat and the call. */
export const attachBlocks = (room: Room): (() => void) => followBlocks(() => peopleIn(room));

export function followBlocks(company: Company): () => void {
  const stopLoading = keepLoadingBlocks();
  const stopFollowing = followFormerIds(company, silencesAnyone);
  return () => {
    stopLoading();
    stopFollowing();
  };
}

/** The game plays on meanwhile, but the call waits for the list. Returns the undo. */
function keepLoadingBlocks(): () => void {
  let stopped = false;
  const attempt = (pause: number): void => {
    if (stopped) return;
    loadBlocks().catch(() => setTimeout(attempt, pause, Math.min(pause * 2, LONGEST_RETRY_MS)));
  };
  attempt(FIRST_RETRY_MS);
  return () => {
    stopped = true;
  };
}

function peopleIn({ table: { value: table }, log }: Room) {
  const everyone = table ? [...table.seats, ...table.room.rail, ...table.room.spectators] : [];
  return {
    present: everyone.flatMap(({ player }) => player ?? []),
    speakers: log.lines.value.flatMap((line) => ("chat" in line ? line.chat.player : [])).reverse(),
  };
}
