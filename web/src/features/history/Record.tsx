import type { ComponentChildren } from "preact";
import { plain } from "../../i18n/names";
import { t as site } from "../../i18n/site";
import type { GameSummary } from "../../protocol";
import { t, when } from "./texts";

interface Props {
  game: GameSummary;
  seat: number;
  seeAs(seat: string): void;
  /** Beside the date. */
  children: ComponentChildren;
}

/** When a game was played, whose view the replay takes, and the download. */
export function Record({ game, seat, seeAs, children }: Props) {
  return (
    <section class="panel">
      <div class="row game-date">
        <p class="muted">
          {when(game.finished_at)} {game.rated && <span class="outcome">{site.rated}</span>}
          {game.in_person && <span class="outcome">{site.inPerson}</span>}
        </p>
        {children}
      </div>
      <div class="field">
        <label for="seen-by">{t.seenBy}</label>
        <select
          id="seen-by"
          class="input"
          value={seat}
          onChange={(event) => seeAs(event.currentTarget.value)}
        >
          {game.seats.map((one, index) => (
            <option key={index} value={index}>
              {plain(one)}
            </option>
          ))}
        </select>
      </div>
      <a class="button" href={`/api/games/${game.id}`} download>
        {t.download}
      </a>
      <p class="field-note">{t.downloadHint}</p>
    </section>
  );
}
