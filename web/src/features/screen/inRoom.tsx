// The big screen, as the people in a room meet it: its link, and their say over live cards.

import "./inRoom.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { api } from "../../lib/api";
import { storedInTab } from "../../lib/storage";
import type { ScreenLink, Table } from "../../protocol";
import { Banner, Question } from "../../room/Question";
import { ScreenLinkButtons } from "../../room/screen/LinkButtons";
import type { Room } from "../../room/store/room";
import { isHost, people } from "../../room/store/seating";
import type { RoomProps } from "../../room/store/slots";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { t } from "./texts";

/** The link that this player last said no to. */
const declined = storedInTab("screen-declined");
/** The link that this tab made, then a space and its secret, which the room never repeats. */
const made = storedInTab("screen-link");

/** Each link has a member number of its own. */
const linkOf = ({ room }: Table): string => `${room.invite}/${room.screen?.member}`;

const hasWornCards = (room: Room, table: Table): boolean =>
  Boolean(room.gameplays[table.game].foreheadCard);

const isAsked = (room: Room, table: Table): boolean =>
  table.you !== null && Boolean(table.room.screen?.offered) && hasWornCards(room, table);

const hasAgreed = (table: Table): boolean =>
  table.room.screen?.agreed.includes(table.you ?? -1) ?? false;

function answer(room: Room, table: Table, agree: boolean): void {
  declined.value = agree ? "" : linkOf(table);
  void room.ask({ type: "show_cards", agree });
}

export function CardsBanner({ room, table }: RoomProps) {
  const { screen } = table.room;
  if (screen?.live && hasWornCards(room, table)) {
    return (
      <div class="live-cards">
        <Banner text={t.areLive}>
          {table.you !== null && (
            <Button small onClick={() => answer(room, table, false)}>
              {t.stop}
            </Button>
          )}
        </Banner>
      </div>
    );
  }
  const link = linkOf(table);
  const hasAnswered = hasAgreed(table) || declined.value === link;
  if (!screen?.watching || !isAsked(room, table) || hasAnswered) return null;
  return (
    <Question key={link} text={t.ask} hint={t.risk} answer={(yes) => answer(room, table, yes)} />
  );
}

type Props = RoomProps & { onClose(): void; children: ComponentChildren };

export function ScreenDialog({ room, table, onClose, children }: Props) {
  const { screen, code_hidden } = table.room;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p role="status">{screen ? t.watching(screen.watching) : t.about}</p>
      {isHost(table) && <Link room={room} table={table} />}
      {screen && !screen.offered && <p class="field-note">{t.notOffered}</p>}
      {screen && (isAsked(room, table) || hasAgreed(table)) && (
        <Switch
          label={t.showCards}
          hint={`${t.risk} ${t.agreed(screen.agreed.length, people(table).length)}`}
          checked={room.requests.pending("show_cards")?.agree ?? hasAgreed(table)}
          onChange={(agree) => answer(room, table, agree)}
        />
      )}
      {children}
      {isHost(table) && !table.room.alone && (
        <Switch
          label={t.hideCode}
          hint={t.hideCodeHint}
          checked={room.requests.pending("hide_code")?.hidden ?? Boolean(code_hidden)}
          onChange={(hidden) => room.ask({ type: "hide_code", hidden })}
        />
      )}
    </Dialog>
  );
}

function Link({ room, table }: RoomProps) {
  const task = useTask();
  const asking = useSignal<"replace" | "end" | null>(null);
  const path = `/api/rooms/${room.code}/screen`;
  const make = () =>
    task.run(async () => {
      const before = linkOf(table);
      const { screen } = await api<ScreenLink>("POST", path);
      // The table that names the new link may come before this answer, or after it.
      const stop = room.table.subscribe((now) => {
        if (!now?.room.screen || linkOf(now) === before) return;
        made.value = `${linkOf(now)} ${screen}`;
        queueMicrotask(() => stop());
      });
    });
  const end = () => task.run(() => api("DELETE", path));
  const [link, secret] = made.value.split(" ");
  const asked = asking.value;
  return (
    <>
      {table.room.screen ? (
        <>
          {secret && link === linkOf(table) ? (
            <ScreenLinkButtons secret={secret} />
          ) : (
            <p class="field-note">{t.madeElsewhere}</p>
          )}
          <div class="row">
            <Button small busy={task.busy} onClick={() => (asking.value = "replace")}>
              {t.replace}
            </Button>
            <Button small kind="danger" busy={task.busy} onClick={() => (asking.value = "end")}>
              {t.end}
            </Button>
          </div>
        </>
      ) : (
        <Button kind="primary" busy={task.busy} onClick={make}>
          {t.make}
        </Button>
      )}
      <Notice tone="error">{task.error}</Notice>
      {asked && (
        <Confirm
          title={t[asked]}
          warning={t.endsTheOld}
          yes={t[asked]}
          no={t.keep}
          onYes={asked === "end" ? end : make}
          onClose={() => (asking.value = null)}
        />
      )}
    </>
  );
}
