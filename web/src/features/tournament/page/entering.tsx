// Opening the link enters a player, once, unless they only want to watch.

import { useEffect } from "preact/hooks";
import { Name } from "../../../i18n/names";
import { tournamentPath } from "../../../lib/roomAddress";
import { address, navigate } from "../../../lib/router";
import { stored } from "../../../lib/storage";
import type { Tournament } from "../../../protocol";
import { Switch } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { standingOf } from "../field";
import type { TournamentStore } from "../store";
import { t, titleOf } from "../texts";
import { Facts } from "./Facts";
import { request } from "./parts";

const MOST_REMEMBERED = 20;

/** The ids of the tournaments that this browser has opened, and so no longer enters by itself. */
const opened = stored<string[]>("opened-tournaments", [], Array.isArray);

/** The id of the tournament whose visitor has just been asked for a name. */
let greeted: string | null = null;

const onlyWatches = (): boolean => address.value.searchParams.has("watch");

/** The sign-in page's opening words. */
export function Greeting({ tournament }: { tournament: Tournament }) {
  const { id, entry_open, rules } = tournament;
  useEffect(() => {
    greeted = id;
  }, [id]);
  const watch = (on: boolean): void =>
    navigate(tournamentPath(id) + (on ? "?watch=1" : ""), { replace: true });
  return (
    <>
      <h1 class="night-name">
        <Name of={titleOf(rules.name)} />
      </h1>
      <p class="welcome-pitch">{entry_open && !onlyWatches() ? t.pitch : t.pitchToWatch}</p>
      <Facts tournament={tournament} />
      {entry_open ? (
        <Switch label={t.watchOnly} checked={onlyWatches()} onChange={watch} />
      ) : (
        <Notice>{t.entryClosed}</Notice>
      )}
    </>
  );
}

export function useEntering(store: TournamentStore | undefined): void {
  const tournament = store?.tournament.value;
  useEffect(() => {
    if (!store || !tournament) return;
    const { id, you, phase, organiser, entry_open } = tournament;
    const mayEnter = entry_open && you !== organiser.player && !standingOf(tournament, you);
    // Once it has begun, someone who was signed in already may well have come to watch.
    const meansTo = greeted === id || (phase === "open" && !opened.value.includes(id));
    const remember = (): void => {
      opened.value = [...opened.value.filter((other) => other !== id), id].slice(-MOST_REMEMBERED);
    };
    greeted = null;
    if (mayEnter && meansTo && !onlyWatches()) void request(store, { type: "join" }).then(remember);
    else remember();
  }, [store, Boolean(tournament)]);
}
