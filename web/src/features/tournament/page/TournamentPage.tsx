import "./page.css";
import { say } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import { api, isRefused } from "../../../lib/api";
import type { PageProps } from "../../../lib/router";
import { me } from "../../../lib/session";
import type { Tournament } from "../../../protocol";
import { LoadError } from "../../../ui/LoadError";
import { LoadFailed, later } from "../../../ui/lazy";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { useLoaded } from "../../../ui/useLoaded";
import { useFollowing } from "../following";
import { t, titleOf } from "../texts";
import { Greeting, useEntering } from "./entering";
import type { TournamentSlots } from "./parts";

const useNight = later(() => import("./Night"));

export function TournamentPage({ params, slots }: PageProps & { slots: TournamentSlots }) {
  const id = params.id ?? "";
  const store = useFollowing(id)?.store;
  const night = useNight();
  const live = store?.tournament.value;
  const status = store?.status.value;
  // The stored page is for a visitor who has no session, or whose socket has not opened.
  const needsStored = !me.value || status === "refused" || Boolean(store?.trouble.value);
  const stored = useLoaded(`${id} ${needsStored}`, async () =>
    needsStored ? await load(id) : undefined,
  );
  const isGone = stored.value === null || (status === "expired" && live?.phase !== "over");
  const tournament = live ?? (stored.value && { ...stored.value, you: me.value?.id ?? null });
  useEntering(store);

  if (isGone) {
    return (
      <Page title={t.tournament} narrow>
        <Notice tone="error">{t.notFound}</Notice>
        <a href="/">{site.toMainPage}</a>
      </Page>
    );
  }
  if (!tournament) {
    return (
      <Page title={t.tournament} narrow>
        {stored.error ? <LoadError of={stored} /> : <p role="status">{t.connecting}</p>}
      </Page>
    );
  }
  if (!me.value && tournament.phase !== "over") {
    return <slots.SignIn greeting={<Greeting tournament={tournament} />} />;
  }
  if (!night) return null;
  if (night === "failed") return <LoadFailed />;
  return (
    <Page title={say`${titleOf(tournament.rules.name)}`}>
      {store && tournament.phase !== "over" && <night.Connection id={id} store={store} />}
      <night.Night tournament={tournament} store={live ? store : undefined} slots={slots} />
    </Page>
  );
}

/** Null if there is no such tournament. */
function load(id: string): Promise<Tournament | null> {
  return api<Tournament>("GET", `/api/tournaments/${id}`).catch((error: unknown) => {
    if (isRefused(error, "not_found")) return null;
    throw error;
  });
}
