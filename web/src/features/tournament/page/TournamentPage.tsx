import "./page.css";
import "../../../room/room.css";
import { useSignal } from "@preact/signals";
import { say } from "../../../i18n/names";
import { explain } from "../../../i18n/refusals";
import { t as site } from "../../../i18n/site";
import { api, isRefused } from "../../../lib/api";
import type { PageProps } from "../../../lib/router";
import { me } from "../../../lib/session";
import type { Tournament } from "../../../protocol";
import { t as roomTexts } from "../../../room/texts";
import { Button } from "../../../ui/Button";
import { LoadError } from "../../../ui/LoadError";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { useLoaded } from "../../../ui/useLoaded";
import { follow, useFollowing } from "../following";
import { Choosing } from "../Person";
import type { TournamentStore } from "../store";
import { t, titleOf, wordWhyNot } from "../texts";
import { Boards } from "./Boards";
import { Ending } from "./Ending";
import { Greeting, useEntering } from "./entering";
import { Facts } from "./Facts";
import { NextUp, Withdraw } from "./NextUp";
import { Organiser } from "./Organiser";
import { PersonDialog } from "./PersonDialog";
import type { Someone, TournamentSlots } from "./parts";
import { Talk } from "./Talk";

export function TournamentPage({ params, slots }: PageProps & { slots: TournamentSlots }) {
  const id = params.id ?? "";
  const store = useFollowing(id)?.store;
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
  return (
    <Page title={say`${titleOf(tournament.rules.name)}`}>
      {store && tournament.phase !== "over" && <Connection id={id} store={store} />}
      <Night tournament={tournament} store={live ? store : undefined} slots={slots} />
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

function Connection({ id, store }: { id: string; store: TournamentStore }) {
  const [status, refusal, trouble] = [store.status.value, store.refusal.value, store.trouble.value];
  if (status === "open") return null;
  const waits = store.requests.waiting.value.length > 0;
  const retries = status === "connecting" || status === "reconnecting";
  const offline = `${roomTexts.reconnecting} ${waits ? roomTexts.sentLater : ""}`;
  const whyDown = status === "connecting" && trouble ? explain(trouble) : offline;
  const whyEnded = status === "refused" && refusal ? wordWhyNot(refusal) : t.disconnected;
  return (
    <div class="night-offline">
      <Notice tone="error">
        {retries ? whyDown : whyEnded}
        {!retries && (
          <Button small onClick={() => follow(id)}>
            {site.retry}
          </Button>
        )}
      </Notice>
    </div>
  );
}

interface NightProps {
  tournament: Tournament;
  /** Undefined when the page is only being looked at. */
  store: TournamentStore | undefined;
  slots: TournamentSlots;
}

function Night({ tournament, store: given, slots }: NightProps) {
  const chosen = useSignal<Someone | null>(null);
  const store = given?.status.value === "expired" ? undefined : given;
  const live = store && { tournament, store };
  const isOver = tournament.phase === "over";
  const isOpen = tournament.phase === "open";
  const controls = live && tournament.you === tournament.organiser.player && (
    <Organiser {...live} ScreenLink={slots.ScreenLink} />
  );
  const choose = (person: Someone): void => {
    chosen.value = person;
  };
  return (
    <Choosing.Provider value={me.value ? choose : null}>
      <div class="night">
        <div class="night-main">
          <Facts tournament={tournament} />
          {isOver && <Ending tournament={tournament} Picture={slots.Picture} />}
          {/* The QR code is what an organiser holds up, so it comes first. */}
          {isOpen && controls}
          {live && !isOver && <NextUp {...live} />}
          {!isOpen && controls}
        </div>
        {live && <Talk {...live} slots={slots} choose={choose} />}
        <div class="night-main">
          <Boards tournament={tournament} store={store} />
          {live && !isOver && <Withdraw {...live} />}
        </div>
      </div>
      {chosen.value && (
        <PersonDialog
          {...{ tournament, store, slots }}
          person={chosen.value}
          onClose={() => (chosen.value = null)}
        />
      )}
    </Choosing.Provider>
  );
}
