// What the other features add to a tournament's page.

import { followBlocks } from "../features/social/safety/blocksInRoom";
import { isSilenced } from "../features/social/safety/silence";
import type { TournamentSlots } from "../features/tournament/page/parts";
import { lazy } from "../ui/lazy";

export { useFollowing } from "../features/tournament/following";
export { Connection, Night } from "../features/tournament/page/Night";

export const slots: TournamentSlots = {
  PersonMenu: lazy(async () => (await import("../features/social/safety/SafetyMenu")).SafetyMenu),
  Picture: lazy(async () => (await import("../features/picture/PodiumDialog")).PodiumDialog),
  ScreenLink: lazy(async () => (await import("../room/screen/LinkButtons")).ScreenLinkButtons),
  followBlocks,
  isSilenced,
};
