import "./page.css";
import type { ComponentType, VNode } from "preact";
import { say } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import { api, isRefused } from "../../../lib/api";
import { me } from "../../../lib/session";
import type { Tournament } from "../../../protocol";
import { LoadError } from "../../../ui/LoadError";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { useLoaded } from "../../../ui/useLoaded";
import type { useFollowing } from "../following";
import type { TournamentStore } from "../store";
import { t, titleOf } from "../texts";
import { Greeting, useEntering } from "./entering";
import type { Connection, Night } from "./Night";
import type { TournamentSlots } from "./parts";

/** All that the page has beyond a newcomer's greeting. */
interface Rest {
  useFollowing: typeof useFollowing;
  Connection: typeof Connection;
  Night: typeof Night;
  slots: TournamentSlots;
}

interface Props {
  id: string;
  SignIn: ComponentType<{ greeting: VNode }>;
  /** Null until it has come. */
  rest: Rest | null;
}

export function TournamentPage({ rest, ...props }: Props) {
  if (!me.value) return <Shown {...props} rest={rest} store={undefined} />;
  return rest && <Followed {...props} rest={rest} />;
}

function Followed(props: Props & { rest: Rest }) {
  const { id, rest } = props;
  return <Shown {...props} store={rest.useFollowing(id)?.store} />;
}

function Shown({ id, SignIn, rest, store }: Props & { store: TournamentStore | undefined }) {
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
    return <SignIn greeting={<Greeting tournament={tournament} />} />;
  }
  if (!rest) return null;
  return (
    <Page title={say`${titleOf(tournament.rules.name)}`}>
      {store && tournament.phase !== "over" && <rest.Connection id={id} store={store} />}
      <rest.Night tournament={tournament} store={live ? store : undefined} slots={rest.slots} />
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
