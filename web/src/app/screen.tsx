// What the features add to the big screen.

import type { ComponentType } from "preact";
import { AudienceFace, attachAudience } from "../features/call/audience";
import { RoomScreen } from "../features/screen/RoomScreen";
import { ScreenPage } from "../features/screen/ScreenPage";
import type { Kit } from "../features/screen/watch";
import { loadEach } from "../games/catalog";
import type { PageProps } from "../lib/router";

export async function loadScreenPage(): Promise<ComponentType<PageProps>> {
  const kit: Kit = {
    gameplays: await loadEach((game) => game.loadGameplay()),
    attach: [attachAudience],
    Face: AudienceFace,
  };
  return ({ params: { secret = "" } }) => (
    <ScreenPage secret={secret}>
      <RoomScreen secret={secret} kit={kit} />
    </ScreenPage>
  );
}
