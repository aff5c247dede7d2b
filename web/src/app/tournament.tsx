// What the other features add to a tournament's page.

import { followBlocks } from "../features/social/safety/blocksInRoom";
import { SafetyMenu } from "../features/social/safety/SafetyMenu";
import { isSilenced } from "../features/social/safety/silence";
import type { TournamentSlots } from "../features/tournament/page/parts";
import { TournamentPage } from "../features/tournament/page/TournamentPage";
import type { PageProps } from "../lib/router";
import { ScreenLinkButtons } from "../room/screen/LinkButtons";
import { lazy } from "../ui/lazy";
import { SignIn } from "./home";

const slots: TournamentSlots = {
  SignIn,
  PersonMenu: SafetyMenu,
  Picture: lazy(async () => (await import("../features/picture/PodiumDialog")).PodiumDialog),
  ScreenLink: ScreenLinkButtons,
  followBlocks,
  isSilenced,
};

export function NightPage({ params }: PageProps) {
  return <TournamentPage params={params} slots={slots} />;
}
