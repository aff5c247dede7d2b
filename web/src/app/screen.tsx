// What the features add to the big screen.

import type { ComponentType } from "preact";
import { AudienceFace, attachAudience } from "../features/call/audience";
import { RoomScreen } from "../features/screen/RoomScreen";
import { TournamentScreen } from "../features/tournament/screen/TournamentScreen";
import { loadEach } from "../games/catalog";
import type { PageProps } from "../lib/router";
import { ScreenPage } from "../room/screen/ScreenPage";
import type { Kit } from "../room/screen/watch";

export async function loadScreenPage(): Promise<ComponentType<PageProps>> {
  const kit: Kit = {
    gameplays: await loadEach((game) => game.loadGameplay()),
    attach: [attachAudience],
    Face: AudienceFace,
  };
  return ({ params: { secret = "" } }) => (
    <ScreenPage secret={secret}>
      {secret.startsWith("t") ? (
        <TournamentScreen {...{ secret, kit }} />
      ) : (
        <RoomScreen {...{ secret, kit }} />
      )}
    </ScreenPage>
  );
}
