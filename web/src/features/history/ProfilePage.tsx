import "./history.css";
import type { ComponentType } from "preact";
import { say } from "../../i18n/names";
import { orNameless } from "../../i18n/site";
import type { PageProps } from "../../lib/router";
import { me } from "../../lib/session";
import type { GamesPage, Profile } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { LoadError } from "../../ui/LoadError";
import { Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { ChipsChart } from "./ChipsChart";
import { GameList } from "./GameList";
import { Improvement } from "./Improvement";
import { loadedOf, loadProfile } from "./loaded";
import { hasScores, seatOf } from "./seats";
import { t } from "./texts";

interface Slots {
  /** On anyone's profile but your own. */
  Report: ComponentType<{ player: string }>;
  Tournaments: ComponentType<{ player: string }>;
}

export function ProfilePage({ params, ...slots }: PageProps & Slots) {
  const player = params.id ?? "";
  const loading = useLoaded(player, () => loadProfile(player));
  const loaded = loading.error ? undefined : loadedOf(player);
  return (
    <Page title={loaded ? say`${orNameless(loaded.profile.nickname)}` : t.player}>
      <LoadError of={loading} />
      {loaded && <Record {...loaded} {...slots} />}
    </Page>
  );
}

function Record({
  profile,
  page,
  Report,
  Tournaments,
}: Slots & { profile: Profile; page: GamesPage }) {
  const own = profile.id === me.value?.id;
  const latest = page.games[0];
  const figures = [
    [t.games, profile.games],
    [t.wins, profile.wins],
    [t.winRate, profile.games ? `${Math.round((100 * profile.wins) / profile.games)}%` : "–"],
    ...(profile.rating === null ? [] : [[t.rating, profile.rating]]),
  ];
  return (
    <div class="profile">
      <div class="stack">
        <section class="panel">
          <div class="profile-card">
            <Avatar src={profile.avatar} />
            <dl>
              {figures.map(([name, figure]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
          </div>
          {own ? (
            <a class="button" href="/account">
              {t.editAccount}
            </a>
          ) : (
            <Report key={profile.id} player={profile.id} />
          )}
        </section>
        {own && latest && <Improvement key={profile.id} />}
        <Tournaments player={profile.id} />
        {latest && (
          <section class="panel">
            <h2>{hasScores(latest) ? t.latestScores : t.latestGame}</h2>
            <ChipsChart game={latest} seat={seatOf(latest, profile.id)} />
          </section>
        )}
      </div>
      <section class="panel">
        <h2>{t.pastGames}</h2>
        {latest ? (
          <GameList player={profile.id} page={page} />
        ) : (
          <p class="muted">
            {t.noGames} {own && <a href="/">{t.play}</a>}
          </p>
        )}
      </section>
    </div>
  );
}
