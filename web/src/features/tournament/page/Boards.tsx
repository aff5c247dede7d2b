import { useSignal } from "@preact/signals";
import { bare, joined } from "../../../i18n/names";
import type { Tournament, TournamentDuel } from "../../../protocol";
import { Choice } from "../../../ui/Field";
import { Icon } from "../../../ui/Icon";
import { Bracket } from "../Bracket";
import { t as board, roundName } from "../boardTexts";
import { DuelCard } from "../DuelCard";
import { bracketOf, duelsOf, entrantOf, placesIn, stillPlaying } from "../field";
import { watchPath } from "../following";
import { Person } from "../Person";
import { Standings } from "../Standings";
import type { TournamentStore } from "../store";
import { t } from "../texts";
import { Correct } from "./Correct";

interface Props {
  tournament: Tournament;
  store: TournamentStore | undefined;
}

type View = "duels" | "standings" | "bracket";

/** Who has come, and then the duels, the standings and the bracket, one at a time. */
export function Boards({ tournament, store }: Props) {
  const chosen = useSignal<View | null>(null);
  const { phase, plan } = tournament;
  if (phase === "open") return <Entrants tournament={tournament} />;
  const view = chosen.value ?? (phase === "over" ? "standings" : "duels");
  const options = {
    duels: t.duels,
    standings: board.standings,
    ...(bracketOf(tournament).length > 0 && { bracket: board.bracket }),
  } as Record<View, string>;
  const hasCut = phase === "swiss" && plan.knockout_players > 0;
  return (
    <div class="stack">
      <Choice
        label={t.show}
        hideLabel
        options={options}
        value={view}
        onChange={(next) => (chosen.value = next)}
      />
      {view === "duels" && <Rounds tournament={tournament} store={store} />}
      {view === "standings" && <Standings tournament={tournament} />}
      {view === "standings" && plan.swiss_rounds > 0 && (
        <p class="field-note">
          {hasCut && t.cutLine(plan.knockout_players)} {t.tieBreaks}
        </p>
      )}
      {view === "bracket" && <Bracket tournament={tournament} scores={store?.scores.value} />}
    </div>
  );
}

function Entrants({ tournament }: Pick<Props, "tournament">) {
  const people = stillPlaying(tournament);
  return (
    <section class="stack">
      <h2>
        {t.entrants} <small class="muted">{people.length}</small>
      </h2>
      {people.length === 0 && <p class="muted">{t.nobodyYet}</p>}
      <ul class="plain-list entrants">
        {people.map((person) => (
          <li key={person.player} aria-current={person.player === tournament.you}>
            <Person of={person} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The latest first. Earlier ones are folded, and drawn only when opened. */
function Rounds(props: Props) {
  const { round } = props.tournament;
  return (
    <>
      {Array.from({ length: round }, (_, back) => (
        <Round key={`${round} ${back}`} {...props} round={round - back} />
      ))}
    </>
  );
}

function Round({ tournament, store, round }: Props & { round: number }) {
  const open = useSignal(round === tournament.round);
  const isOwn = ({ players }: TournamentDuel): number =>
    Number(players.includes(tournament.you ?? ""));
  // Nothing moves as duels end, or a tap would land on another.
  const duels = duelsOf(tournament, round).sort((a, b) => isOwn(b) - isOwn(a));
  return (
    <details
      class="night-round"
      open={open.value}
      onToggle={(event) => (open.value = event.currentTarget.open)}
    >
      <summary>{roundName(tournament, round)}</summary>
      {open.value && (
        <ul class="plain-list">
          {duels.map((duel) => (
            <li key={duel.number}>
              <DuelCard
                tournament={tournament}
                players={duel.players}
                duel={duel}
                scores={store?.scores.value}
              >
                <Actions tournament={tournament} store={store} duel={duel} />
              </DuelCard>
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}

function Actions({ tournament, store, duel }: Props & { duel: TournamentDuel }) {
  const { id, you, round, organiser, correctable } = tournament;
  const names = bare(
    joined(
      duel.players.map((player) => entrantOf(tournament, player)),
      ", ",
    ),
  );
  const wasReplayed = placesIn(tournament, round) > 0 && duel.drawn && duel.winner === null;
  const mayCorrect =
    you === organiser.player &&
    correctable &&
    duel.round === round &&
    duel.over &&
    duel.players.length === 2 &&
    !wasReplayed;
  return (
    <div class="duel-actions">
      {duel.code && !duel.over && !duel.players.includes(you ?? "") && (
        <a class="button small" href={watchPath(id, duel.code)} aria-label={`${t.watch}: ${names}`}>
          <Icon name="eye" />
          {t.watch}
        </a>
      )}
      {duel.game && (
        <a
          class="button small quiet"
          href={`/games/${duel.game}`}
          aria-label={`${t.replay}: ${names}`}
        >
          {t.replay}
        </a>
      )}
      {store && mayCorrect && (
        <Correct tournament={tournament} store={store} duel={duel} names={names} />
      )}
    </div>
  );
}
