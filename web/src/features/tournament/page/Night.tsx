// A tournament's page past its greeting.

import "../../../room/room.css";
import { useSignal } from "@preact/signals";
import { explain } from "../../../i18n/refusals";
import { t as site } from "../../../i18n/site";
import { me } from "../../../lib/session";
import type { Tournament } from "../../../protocol";
import { t as frame } from "../../../room/frameTexts";
import { Button } from "../../../ui/Button";
import { LoadFailed, later } from "../../../ui/lazy";
import { Notice } from "../../../ui/Notice";
import { follow } from "../following";
import { Choosing } from "../Person";
import type { TournamentStore } from "../store";
import { t, wordWhyNot } from "../texts";
import { Boards } from "./Boards";
import { Facts } from "./Facts";
import { NextUp, Withdraw } from "./NextUp";
import { Organiser } from "./Organiser";
import { PersonDialog } from "./PersonDialog";
import type { Someone, TournamentSlots } from "./parts";
import { Talk } from "./Talk";

const useEnding = later(() => import("./Ending"));

export function Connection({ id, store }: { id: string; store: TournamentStore }) {
  const [status, refusal, trouble] = [store.status.value, store.refusal.value, store.trouble.value];
  if (status === "open") return null;
  const waits = store.requests.waiting.value.length > 0;
  const retries = status === "connecting" || status === "reconnecting";
  const offline = `${frame.reconnecting} ${waits ? frame.sentLater : ""}`;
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

export function Night({ tournament, store: given, slots }: NightProps) {
  const chosen = useSignal<Someone | null>(null);
  const ending = useEnding();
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
          {isOver &&
            ending &&
            (ending === "failed" ? (
              <LoadFailed />
            ) : (
              <ending.Ending tournament={tournament} Picture={slots.Picture} />
            ))}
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
