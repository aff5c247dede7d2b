import { useSignal } from "@preact/signals";
import { plain } from "../../../i18n/names";
import { tournamentPath } from "../../../lib/roomAddress";
import type { Tournament } from "../../../protocol";
import { LinkButtons } from "../../../room/lobby/Invite";
import { Button } from "../../../ui/Button";
import { entrantOf, placeOf } from "../field";
import { Podium } from "../Podium";
import { t, titleOf } from "../texts";
import type { TournamentSlots } from "./parts";

const IN_PICTURE = 8;

export function Ending({
  tournament,
  Picture,
}: { tournament: Tournament } & Pick<TournamentSlots, "Picture">) {
  const sharing = useSignal(false);
  const { id, champion, you, standings, rules, plan } = tournament;
  const line = champion ? t.champion(entrantOf(tournament, champion)) : t.noChampion;
  const place = placeOf(tournament, you);
  const name = plain(titleOf(rules.name));
  return (
    <section class="panel night-end" aria-label={t.result}>
      <div role="status">
        <h2>{champion && champion === you ? t.youAreChampion : line}</h2>
        {place > 0 && champion !== you && <p>{t.finished(place, standings.length)}</p>}
      </div>
      <Podium tournament={tournament} />
      <div class="row">
        {champion && (
          <Button
            kind="primary"
            icon="share"
            aria-haspopup="dialog"
            onClick={() => (sharing.value = true)}
          >
            {t.picture}
          </Button>
        )}
        <LinkButtons
          link={location.origin + tournamentPath(id)}
          text={name}
          words={t.link}
          secret={false}
        />
      </div>
      {sharing.value && (
        <Picture
          key={champion}
          caption={name}
          line={line}
          why={`${t.players(standings.length)} · ${t.format(plan)}`}
          people={standings.slice(0, IN_PICTURE)}
          onClose={() => (sharing.value = false)}
        />
      )}
    </section>
  );
}
