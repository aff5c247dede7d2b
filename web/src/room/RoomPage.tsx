import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { explain } from "../i18n/refusals";
import { brand } from "../lib/brand";
import { isMasked } from "../lib/mask";
import { readRoomCode } from "../lib/roomAddress";
import type { PageProps } from "../lib/router";
import { address } from "../lib/router";
import { Notice } from "../ui/Notice";
import { Closed } from "./Closed";
import { Frame } from "./Frame";
import { giveCues } from "./feel/cues";
import { waitWhileHidden } from "./feel/patience";
import { fitAboveKeyboard, stayAwake } from "./feel/screen";
import { settingUp } from "./open";
import { nudgeWhenOverdue } from "./store/nudge";
import { type Gameplays, Room } from "./store/room";
import type { RoomSlots } from "./store/slots";
import { t } from "./texts";
import { useKnocking } from "./useKnocking";
import { followVisit } from "./visit";

/** What every visit does by itself. Each returns its undo. */
const HABITS = [
  followVisit,
  nudgeWhenOverdue,
  waitWhileHidden,
  giveCues,
  stayAwake,
  fitAboveKeyboard,
];

interface Props extends PageProps {
  gameplays: Gameplays;
  slots: RoomSlots;
}

export function RoomPage({ params, gameplays, slots }: Props) {
  const current = useSignal<Room | null>(null);
  const attempt = useSignal({ resumes: address.peek().searchParams.has("resume") });
  const code = readRoomCode(params.code ?? "")?.code;

  useLayoutEffect(() => {
    if (!code) return;
    const query = address.peek().searchParams;
    const entry = {
      code,
      invite: query.get("invite"),
      watch: query.has("watch"),
      tournament: query.get("t"),
      ...attempt.value,
    };
    const room = new Room(entry, gameplays, slots);
    const undos = [...slots.attach, ...HABITS].map((attach) => attach(room));
    current.value = room;
    return () => {
      for (const undo of undos) undo();
      room.close();
    };
  }, [code, attempt.value, current]);

  const enterAgain = (resumes: boolean) => (): void => {
    attempt.value = { resumes };
  };
  const retry = enterAgain(false);
  const isKnocking = useKnocking(current.value, enterAgain(true));
  if (!code) return <Closed ending="refused" refusal={{ code: "unknown_room", message: "" }} />;
  const room = current.value;
  if (!room) return null;
  if (isKnocking) return <Connecting room={room} code={code} note={t.knocking} />;
  const [status, table, gameplay] = [room.status.value, room.shown.value, room.gameplay.value];
  if (status !== "connecting" && status !== "open" && status !== "reconnecting") {
    const [refusal, kept] = [room.refusal.value, table?.room.kept ?? false];
    // A leaver is shown the result of the game that they ended.
    if (status !== "left")
      return <Closed ending={status} home={room.home} {...{ refusal, kept, retry }} />;
  }
  if (!table || !gameplay) {
    const trouble = room.trouble.value;
    return <Connecting room={room} code={code} note={trouble ? explain(trouble) : null} />;
  }
  return <Frame key={room} room={room} table={table} gameplay={gameplay} />;
}

function Connecting({ room, code, note }: { room: Room; code: string; note: string | null }) {
  const alone = address.value.searchParams.get("invite") === settingUp.value;
  return (
    <main class="connecting">
      <img class="logo" src={brand.logo} alt="" width="64" height="64" />
      <h1>{alone || isMasked() || room.home !== "/" ? t.settingUp : t.entering(code)}</h1>
      <Notice>{note}</Notice>
      <a href={room.home}>{t.giveUp}</a>
    </main>
  );
}
