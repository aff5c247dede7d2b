// Under the podium: the forfeit and the awards.

import "./honours.css";
import { Name } from "../../i18n/names";
import type { GameResult, Table } from "../../protocol";
import { useLive } from "../../table/live";
import { namesOf } from "../../table/names";
import { Icon } from "../../ui/Icon";
import { FORFEIT_ICON, ForfeitLine } from "../lobby/Forfeit";
import { AWARD_ICONS } from "./art";
import { lastPlace } from "./ending";
import { t } from "./texts";

interface Props {
  table: Table;
  result: GameResult;
}

export function Forfeit({ table, result }: Props) {
  const { forfeit } = table.room.settings;
  const owing = lastPlace(result).map(namesOf(table.seats));
  if (!forfeit) return null;
  // Nobody owes it this time, but a rematch is played for it too.
  if (owing.length === 0) return <ForfeitLine table={table} />;
  return (
    <p class="forfeit-owed">
      <Icon path={FORFEIT_ICON} />
      <span>
        <span>{t.forfeitFor(owing)}</span> <bdi>{forfeit}</bdi>
      </span>
    </p>
  );
}

/** Each opens a new tab, so that the player keeps their seat and their call. */
export function Awards({ table, result: { id, awards } }: Props) {
  const linked = useLive()?.openMenu !== null;
  if (awards.length === 0) return null;
  return (
    <ul class="awards plain-list" aria-label={t.awardList}>
      {awards.map(({ award, seat, round }) => (
        <li key={award}>
          <a
            href={linked ? `/games/${id}?round=${round}&seat=${seat}` : undefined}
            target="_blank"
            rel="noopener"
            title={t.awards[award].why}
          >
            <Icon path={AWARD_ICONS[award]} />
            <span class="award-title">{t.awards[award].title}</span>{" "}
            <Name class="award-name" of={table.seats[seat]} />{" "}
            <span class="award-moment">
              {t.round(round)}
              {linked && <Icon name="next" />}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
