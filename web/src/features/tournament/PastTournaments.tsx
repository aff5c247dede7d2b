import "../../ui/list.css";
import { timeOf } from "../../i18n";
import { Name } from "../../i18n/names";
import { api } from "../../lib/api";
import { tournamentPath } from "../../lib/roomAddress";
import type { PastTournament } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";
import { t, titleOf } from "./texts";

/** For a profile. It draws nothing for someone who has played in none. */
export function PastTournaments({ player }: { player: string }) {
  const path = `/api/players/${player}/tournaments`;
  const past = useLoaded(path, () => api<PastTournament[]>("GET", path));
  if (!past.value?.length) return <LoadError of={past} />;
  return (
    <section class="panel">
      <h2>{t.past}</h2>
      <ol class="entries plain-list">
        {past.value.map(({ id, name, finished_at, place, players }) => (
          <li key={id}>
            <span class="entry-words">
              <a href={tournamentPath(id)}>
                <Name of={titleOf(name)} />
              </a>
              <span class="muted">{timeOf(finished_at / 1000)}</span>
            </span>
            {place === 1 && <Icon name="trophy" />}
            <b>{t.placeOf(place, players)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
