// In the main page's file, so it reaches the rest of the feature only through `import()`.

import { defineTexts } from "../../i18n";
import { type Named, roomName, say } from "../../i18n/names";
import { api } from "../../lib/api";
import { tournamentPath } from "../../lib/roomAddress";
import type { RunningTournament } from "../../protocol";
import { Notice } from "../../ui/Notice";
import { useLoaded } from "../../ui/useLoaded";

const PATH = "/api/me/tournaments";
const t = defineTexts(
  {
    isOn: (name: Named) => say`Your tournament is on: ${name}`,
    oneIsOn: "Your tournament is on.",
    open: "Open",
  },
  {
    isOn: (name) => say`진행 중인 대회: ${name}`,
    oneIsOn: "진행 중인 대회가 있어요.",
    open: "열기",
  },
);

/** Never an organiser's that has not started, which their connection would keep from expiring. */
export const toFollow = (found: RunningTournament[]): RunningTournament | undefined =>
  found.find(({ phase }) => phase !== "open") ?? found.find(({ is_organiser }) => !is_organiser);

/** Leads back to each tournament that the player organises or has entered. */
export function RunningTournaments() {
  const { value: running = [] } = useLoaded(PATH, async () => {
    const found = await api<RunningTournament[]>("GET", PATH);
    // So that a duel opens by itself from here too.
    const entered = toFollow(found);
    if (entered)
      import("./following").then(
        ({ followUnlessBusy }) => followUnlessBusy(entered.id),
        () => {},
      );
    return found;
  });
  return (
    <>
      {running.map(({ id, name }) => (
        <Notice key={id} tone="success">
          {name ? t.isOn(roomName(name)) : t.oneIsOn}
          <a class="button primary small" href={tournamentPath(id)}>
            {t.open}
          </a>
        </Notice>
      ))}
    </>
  );
}
