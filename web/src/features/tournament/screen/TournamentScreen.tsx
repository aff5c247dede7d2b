import "./tournamentScreen.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name } from "../../../i18n/names";
import { screenSocketPath } from "../../../lib/sockets";
import type { Entrant, Tournament } from "../../../protocol";
import { Countdown } from "../../../room/feel/Countdown";
import { Blank, Door, ScreenBar } from "../../../room/screen/ScreenPage";
import { ScreenTable, TableFacts } from "../../../room/screen/ScreenTable";
import { type Kit, useConnection, useWatched } from "../../../room/screen/watch";
import type { Room } from "../../../room/store/room";
import { t as boardTexts, roundName } from "../boardTexts";
import { Bank, DuelLobby } from "../duel/Duel";
import { entrantOf, placesIn, stillPlaying } from "../field";
import { Person } from "../Person";
import { Podium } from "../Podium";
import { TournamentStore } from "../store";
import { titleOf } from "../texts";
import { Board, PagedStandings } from "./Boards";
import { nextShot, type Shot, type Sight } from "./director";
import { t } from "./texts";

const LOOK_MS = 500;

export function TournamentScreen({ secret, kit }: { secret: string; kit: Kit }) {
  const store = useConnection(secret, () => {
    const opened = new TournamentStore(screenSocketPath(secret));
    return [opened, () => opened.close()];
  });
  if (!store) return null;
  const [status, tournament] = [store.status.value, store.tournament.value];
  // The podium stays up after the finished tournament's socket has gone.
  const stands = status === "expired" && tournament?.phase === "over";
  if (!tournament || (status !== "open" && status !== "reconnecting" && !stands)) {
    return <Blank status={status} refusal={store.refusal.value} />;
  }
  return <Night store={store} tournament={tournament} kit={kit} />;
}

interface Props {
  store: TournamentStore;
  tournament: Tournament;
}

function Night({ store, tournament, kit }: Props & { kit: Kit }) {
  const { shot, room } = useDirector(store, kit);
  const { phase, id, entry_open } = tournament;
  const duel = tournament.duels.find(({ number }) => number === shot?.duel);
  const round = duel?.round ?? (phase === "open" || phase === "over" ? null : tournament.round);
  // The board knows a result before its reveal has been seen, and must not give it away.
  const board = useRef({ tournament, scores: store.scores.value });
  if (!room?.stage.scene.value) board.current = { tournament, scores: store.scores.value };
  const showsDoor = entry_open && (phase === "open" || tournament.held);
  return (
    <>
      <ScreenBar status={store.status.value}>
        <h1>
          <Name of={titleOf(tournament.rules.name)} />
        </h1>
        {room ? <TableFacts room={room} /> : <Break store={store} tournament={tournament} />}
        {round !== null && <h2 class="screen-round">{roundName(tournament, round)}</h2>}
      </ScreenBar>
      <div class="screen-body">
        {duel ? (
          <>
            <Duel room={room} players={duel.players.map((it) => entrantOf(tournament, it))} />
            {placesIn(tournament, duel.round) !== 2 && <Board {...board.current} />}
          </>
        ) : phase === "over" ? (
          <>
            <Champion tournament={tournament} />
            <PagedStandings tournament={tournament} />
          </>
        ) : (
          <>
            {showsDoor && (
              <Door path={`/t/${id}`}>
                <p class="screen-address">
                  {location.host}/t/{id}
                </p>
              </Door>
            )}
            {phase === "open" ? (
              <Arrivals tournament={tournament} />
            ) : (
              <Board {...board.current} wide={!showsDoor} />
            )}
          </>
        )}
      </div>
    </>
  );
}

function Duel({ room, players }: { room: Room | null; players: Entrant[] }) {
  const table = room?.shown.value;
  if (!room || !table || table.seats.length < 2) {
    return (
      <section class="screen-duel screen-versus">
        {players.map((player) => (
          <Person key={player.player} of={player} />
        ))}
        <p>{t.waiting}</p>
      </section>
    );
  }
  return (
    <div class="screen-duel">
      <ScreenTable key={room} room={room} Lobby={DuelLobby}>
        {table.phase === "playing" && (
          <div class="duel-bar">
            <Bank room={room} seat={0} />
            <Bank room={room} seat={1} />
          </div>
        )}
      </ScreenTable>
    </div>
  );
}

/** The duel to show now, and its room. */
function useDirector(store: TournamentStore, kit: Kit): { shot: Shot | null; room: Room | null } {
  const shot = useSignal<Shot | null>(null);
  const room = useWatched(shot.value?.secret ?? null, kit);
  const watched = useRef(room);
  watched.current = room;
  useLayoutEffect(() => {
    const look = (): void => {
      shot.value = nextShot(shot.peek(), {
        duels: store.tournament.peek()?.duels ?? [],
        scores: store.scores.peek(),
        showing: showingIn(watched.current),
        now: performance.now(),
      });
    };
    const stop = store.tournament.subscribe(look);
    const timer = setInterval(look, LOOK_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, [store, shot]);
  return { shot: shot.value, room };
}

function showingIn(room: Room | null): Sight["showing"] {
  if (room?.stage.scene.peek()) return "reveal";
  return room?.table.peek()?.phase === "playing" ? "playing" : "waiting";
}

function Break({ store, tournament: { held, next_round_in_ms } }: Props) {
  if (next_round_in_ms === null) return null;
  return (
    <p class="screen-break">
      {held ? t.held : t.nextRoundIn} <Countdown room={store} ms={next_round_in_ms} />
    </p>
  );
}

function Arrivals({ tournament }: { tournament: Tournament }) {
  const people = stillPlaying(tournament);
  const columns = people.length > 36 ? 4 : people.length > 14 ? 3 : 2;
  return (
    <section class="screen-arrivals" data-columns={columns}>
      <h2>
        {t.arrived(people.length)} {!tournament.entry_open && <small>{t.entryClosed}</small>}
      </h2>
      <ul class="plain-list">
        {people.map((person) => (
          <li key={person.player}>
            <Person of={person} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Champion({ tournament }: { tournament: Tournament }) {
  const { champion } = tournament;
  return (
    <section class="screen-champion" aria-label={boardTexts.champion}>
      <h2>{champion === null ? t.noChampion : t.champion(entrantOf(tournament, champion))}</h2>
      <Podium tournament={tournament} />
    </section>
  );
}
