// What a tournament adds to the room of one of its duels.

import "./duel.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Name } from "../../../i18n/names";
import { inMinutes } from "../../../lib/numbers";
import { navigate } from "../../../lib/router";
import type { Table, Tournament } from "../../../protocol";
import { Countdown } from "../../../room/feel/Countdown";
import { SettingTags } from "../../../room/lobby/SettingTags";
import { ResultExtras } from "../../../room/result/ResultControls";
import type { Room } from "../../../room/store/room";
import { type RoomProps, Slot } from "../../../room/store/slots";
import { t as roomTexts } from "../../../room/texts";
import { Felt } from "../../../table/Felt";
import { Seat } from "../../../table/Seat";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useTick } from "../../../ui/useTick";
import { t as board, roundName } from "../boardTexts";
import { entrantOf, isReplay } from "../field";
import { followingOf, useFollowing } from "../following";
import { partIn } from "../next";
import { wordStanding } from "../texts";
import { t } from "./texts";

export { DuelMenu } from "./Menu";

const HOURGLASS = "M6 3h12M6 21h12M7 3q0 6 5 9-5 3-5 9M17 3q0 6-5 9 5 3 5 9";
const ENDING_SECONDS = 8;
const SHORT_TURN_MS = 5000;
const TICK_MS = 250;

const hasEnded = ({ phase, duel }: Table): boolean =>
  phase === "over" || (phase === "lobby" && duel?.waits_ms === null);

/** One line over the faces, with the round and both banks. */
export function DuelBar({ room, table }: RoomProps) {
  const following = useFollowing(table.duel?.tournament);
  const tournament = following?.store.tournament.value;
  useEffect(() => {
    if (following && table.you !== null) following.seatedIn = room.code;
  }, [following, table.you]);
  return (
    <div class="duel-bar">
      {tournament && <b>{wordStage(tournament, room, table)}</b>}
      {table.phase === "playing" &&
        table.seats.map((seat, at) => <Bank key={seat.member} room={room} seat={at} />)}
    </div>
  );
}

/** The round, and after your own Swiss duel where you stand. */
function wordStage(tournament: Tournament, room: Room, table: Table): string {
  const { phase, duels } = tournament;
  const isCounted = phase === "swiss" && partIn(tournament).is === "between";
  if (hasEnded(table)) return isCounted && table.you !== null ? wordStanding(tournament) : "";
  const duel = duels.find(({ code }) => code === room.code);
  const round = roundName(tournament);
  return duel && isReplay(tournament, duel) ? `${round} · ${board.again}` : round;
}

export function Bank({ room, seat }: { room: Room; seat: number }) {
  useTick(TICK_MS);
  const table = room.table.value;
  if (!table?.duel) return null;
  const ms = table.duel.banks_ms[seat] ?? 0;
  // A clock that is longer than a turn leaves time for the reveal, which costs no bank.
  const turn = Math.min(table.room.settings.turn_seconds * 1000, ms + SHORT_TURN_MS);
  const early = (table.clock?.remaining_ms ?? 0) - turn;
  const runs = table.to_act === seat;
  const left = runs ? Math.min(room.secondsLeftOf(ms + Math.max(early, 0)), ms / 1000) : ms / 1000;
  return (
    <span class="bank" data-runs={runs || undefined} data-spent={left === 0 || undefined}>
      <Icon path={HOURGLASS} />
      {seat === table.you ? t.you : <Name of={table.seats[seat]} />}
      <span class="visually-hidden">{t.bank}</span>
      <b role="timer">{left === 0 ? t.spent : inMinutes(Math.ceil(left))}</b>
    </span>
  );
}

/** The wait for both players, or an ending with no game. */
export function DuelLobby({ room, table }: RoomProps) {
  // The big screen draws this too, and follows no tournament.
  const tournament = followingOf(table.duel?.tournament)?.store.tournament.value;
  const waits = table.duel?.waits_ms ?? null;
  const isMissing = (id: string): boolean => !table.seats.some(({ player }) => player === id);
  const players = tournament?.duels.find(({ code }) => code === room.code)?.players ?? [];
  const awaited = tournament
    ? players.filter(isMissing).map((id) => entrantOf(tournament, id))
    : [];
  const isShort = table.seats.length < 2;
  const status = hasEnded(table) ? (
    <h2>{table.you !== null ? t.wonUnplayed : t.endedUnplayed}</h2>
  ) : (
    <h2>{awaited.length > 0 ? t.waitingFor(awaited) : isShort ? t.waiting : t.starting}</h2>
  );
  return (
    <Felt table={table} seat={(index) => <Seat table={table} index={index} />} class="lobby">
      <div class="duel-wait">
        <div role="status">{status}</div>
        {waits !== null && isShort && (
          <p>
            {t.losesIn} <Countdown room={room} ms={waits} />
          </p>
        )}
      </div>
      {!hasEnded(table) && <SettingTags table={table} />}
    </Felt>
  );
}

export function DuelControls(props: RoomProps) {
  const { room, table } = props;
  if (!hasEnded(table))
    return table.you === null ? null : <Slot of={room.slots.lobby} props={props} />;
  return (
    <>
      {table.result && <ResultExtras {...props} />}
      <WayOn room={room} />
    </>
  );
}

/** Leads back by itself, unless the player stays or opens something here. */
function WayOn({ room }: { room: Room }) {
  const seconds = useSignal<number | null>(ENDING_SECONDS);
  const goBack = (): void => navigate(room.home, { replace: true });
  useEffect(() => {
    const timer = setInterval(() => {
      const typing = document.querySelector<HTMLInputElement>(".composer input")?.value;
      if (seconds.value === null || typing || document.querySelector("dialog[open]"))
        seconds.value = null;
      else if (--seconds.value === 0) goBack();
    }, 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="dock-row way-on">
      {seconds.value !== null && <Button onClick={() => (seconds.value = null)}>{t.stay}</Button>}
      <Button kind="primary" onClick={goBack}>
        {roomTexts.toTournament}
        {seconds.value !== null && <small aria-hidden="true">{seconds.value}</small>}
      </Button>
    </div>
  );
}
