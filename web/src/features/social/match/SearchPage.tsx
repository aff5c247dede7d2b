import "./search.css";
import { useLayoutEffect } from "preact/hooks";
import { games } from "../../../games";
import { gameName, hasTile } from "../../../games/catalog";
import { t as site } from "../../../i18n/site";
import type { PageProps } from "../../../lib/router";
import { me } from "../../../lib/session";
import type { GameKind } from "../../../protocol";
import { playBot } from "../../../room/open";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { useTask } from "../../../ui/useTask";
import { useTick } from "../../../ui/useTick";
import { names } from "../links";
import { goToMatch, isLooking, search, startSearch } from "./search";
import { t, whyEnded } from "./texts";

const TICK_MS = 250;

export function SearchPage({ params: { game = "" } }: PageProps) {
  const known = hasTile(game);
  return (
    <Page title={known ? names.quickMatch : site.noSuchPage} narrow>
      {known && <Search game={game} />}
      <a class="button" href="/">
        {known ? site.cancel : site.toMainPage}
      </a>
    </Page>
  );
}

function Search({ game }: { game: GameKind }) {
  const bot = useTask();
  const now = search.value;
  const found = now?.state === "found" ? now.code : null;
  // Someone who comes back from a bot keeps their place in the queue.
  useLayoutEffect(() => {
    if (!isLooking(now) && !found) startSearch(game);
  }, []);
  // While a bot's room is opening, the offer is left for that room to make.
  useLayoutEffect(() => {
    if (found && !bot.busy) goToMatch(found);
  }, [found, bot.busy]);

  if (!now || now.state === "found") return null;
  if (!isLooking(now)) {
    return (
      <>
        <Notice tone="error">{whyEnded(now)}</Notice>
        <Button kind="primary" onClick={() => startSearch(game)}>
          {t.searchAgain}
        </Button>
      </>
    );
  }
  return (
    <section class="panel search">
      <h2>{gameName(game)}</h2>
      <div class="search-faces" aria-hidden="true">
        <Avatar src={me.value?.avatar ?? null} />
        <span class="search-seat">?</span>
      </div>
      <Waited since={now.since} />
      <p role="status">{t[now.state]}</p>
      {now.state === "alone" && (
        <Button
          kind="primary"
          icon="bot"
          busy={bot.busy}
          onClick={() => bot.run(() => playBot(game))}
        >
          {t.playBot}
        </Button>
      )}
      <Notice tone="error">{bot.error}</Notice>
      {games[game].spec.rated && (
        <p class="field-note">{me.value?.guest ? t.guestHint : t.ratedHint}</p>
      )}
    </section>
  );
}

function Waited({ since }: { since: number }) {
  useTick(TICK_MS);
  const seconds = Math.floor((performance.now() - since) / 1000);
  return (
    <p class="search-clock" role="timer" aria-label={t.waited}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </p>
  );
}
