// What this part adds to a room.

import { isSilenced } from "./safety/silence";

export { NewOpponent, NoShow } from "./match/NewOpponent";
export { RatingResult } from "./ratings/RatingResult";
export { attachBlocks } from "./safety/blocksInRoom";
export { SafetyMenu } from "./safety/SafetyMenu";

export function isHeard({ player }: { player: string }): boolean {
  return !isSilenced(player);
}
