import "./result.css";
import { useEffect, useRef } from "preact/hooks";
import { t as site } from "../../i18n/site";
import type { GameResult, Table } from "../../protocol";
import { Felt } from "../../table/Felt";
import { Seat } from "../../table/Seat";
import { Button } from "../../ui/Button";
import { Chips } from "../../ui/Chips";
import { type RoomProps, Slot } from "../store/slots";
import { InviteButtons } from "./Invite";
import { AddBot, SitDown } from "./Lobby";
import { canStart, isHost } from "./seating";
import { t } from "./texts";

const CONFETTI = 28;

export function Result({ table }: RoomProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The buttons that had the focus are gone.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  const { result } = table;
  if (!result) return null;
  const won = result.winners.includes(table.you ?? -1);
  const seat = (index: number) => (
    <Seat
      table={table}
      index={index}
      winner={result.winners.includes(index)}
      status={table.seats[index]?.wants_rematch ? t.wantsRematch : null}
    />
  );
  return (
    <Felt table={table} seat={seat} class="over">
      {won && <Confetti />}
      <div class="result">
        <h2 ref={heading} tabIndex={-1}>
          {headline(table, result)}
        </h2>
        {result.cause !== "played_out" && <p class="muted">{t.causes[result.cause]}</p>}
        <ol class="standings plain-list" aria-label={t.standings}>
          {result.standings.map(({ seat, place, chips }) => (
            <li key={seat} class={seat === table.you ? "yours" : undefined}>
              <span class="place">{place}</span>
              <bdi>{table.seats[seat]?.nickname}</bdi>
              <Chips amount={chips} />
            </li>
          ))}
        </ol>
      </div>
    </Felt>
  );
}

function headline(table: Table, { winners }: GameResult): string {
  if (winners.length === 0) return t.noWinner;
  if (winners.includes(table.you ?? -1)) return winners.length > 1 ? t.youShare : t.youWin;
  return t.wins(winners.map((seat) => table.seats[seat]?.nickname ?? ""));
}

function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i key={n} style={{ "--across": (n * 0.618) % 1, "--n": n }} />
      ))}
    </div>
  );
}

export function ResultControls({ room, table }: RoomProps) {
  return (
    <>
      <div class="row result-extras">
        <Slot of={room.slots.result} props={{ room, table }} />
      </div>
      <NextGame room={room} table={table} />
    </>
  );
}

function NextGame({ room, table }: RoomProps) {
  if (room.status.value === "left") {
    return (
      <a class="button primary" href="/">
        {site.toMainPage}
      </a>
    );
  }
  if (table.you === null) return <SitDown room={room} table={table} />;
  if (!canStart(table)) {
    return (
      <>
        <p class="turn-line">{t.needPlayers}</p>
        {isHost(table) && <AddBot room={room} table={table} />}
        <InviteButtons table={table} />
      </>
    );
  }
  const asked = table.seats[table.you]?.wants_rematch;
  return (
    <div class="dock-row">
      <Button kind="primary" aria-disabled={asked} onClick={() => room.send({ type: "rematch" })}>
        {asked ? t.waitingForRematch : t.rematch}
      </Button>
      {asked && isHost(table) && (
        <Button onClick={() => room.send({ type: "start" })}>{t.startNow}</Button>
      )}
    </div>
  );
}
