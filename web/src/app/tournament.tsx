// What the other features add to a tournament's page.

import { useEffect } from "preact/hooks";
import { followBlocks } from "../features/social/safety/blocksInRoom";
import { isSilenced } from "../features/social/safety/silence";
import type { TournamentSlots } from "../features/tournament/page/parts";
import { TournamentPage } from "../features/tournament/page/TournamentPage";
import type { PageProps } from "../lib/router";
import { prepareForRoom } from "../room/open";
import { lazy } from "../ui/lazy";

const slots: TournamentSlots = {
  SignIn: lazy(async () => (await import("./signIn")).SignIn),
  PersonMenu: lazy(async () => (await import("../features/social/safety/SafetyMenu")).SafetyMenu),
  Picture: lazy(async () => (await import("../features/picture/PodiumDialog")).PodiumDialog),
  ScreenLink: lazy(async () => (await import("../room/screen/LinkButtons")).ScreenLinkButtons),
  followBlocks,
  isSilenced,
};

export function NightPage({ params }: PageProps) {
  // A duel opens by itself, and its clock does not wait for any code.
  useEffect(prepareForRoom, []);
  return <TournamentPage params={params} slots={slots} />;
}
