import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { brand } from "../lib/brand";
import { readRoomCode } from "../lib/roomAddress";
import type { PageProps } from "../lib/router";
import { address } from "../lib/router";
import { Closed } from "./Closed";
import { Frame } from "./Frame";
import { giveCues } from "./feel/cues";
import { waitWhileHidden } from "./feel/patience";
import { fitAboveKeyboard, stayAwake } from "./feel/screen";
import { aloneRoom } from "./store/alone";
import { nudgeWhenOverdue } from "./store/nudge";
import { type Gameplays, Room } from "./store/room";
import type { RoomSlots } from "./store/slots";
import { t } from "./texts";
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
  const attempt = useSignal(0);
  const code = readRoomCode(params.code ?? "")?.code;

  useLayoutEffect(() => {
    if (!code) return;
    const query = address.peek().searchParams;
    const entry = { code, invite: query.get("invite"), watch: query.has("watch") };
    const room = new Room(entry, gameplays, slots);
    const undos = [...slots.attach, ...HABITS].map((attach) => attach(room));
    current.value = room;
    return () => {
      for (const undo of undos) undo();
      room.close();
    };
  }, [code, attempt.value, current]);

  const retry = (): void => void attempt.value++;
  if (!code) return <Closed ending="refused" refusal={{ code: "unknown_room", message: "" }} />;
  const room = current.value;
  if (!room) return null;
  const [status, table, gameplay] = [room.status.value, room.shown.value, room.gameplay.value];
  if (status !== "connecting" && status !== "open" && status !== "reconnecting") {
    const [refusal, kept] = [room.refusal.value, table?.room.kept ?? false];
    // A leaver is shown the result of the game that they ended.
    if (status !== "left") return <Closed ending={status} {...{ refusal, kept, retry }} />;
  }
  if (!table || !gameplay) return <Connecting code={code} />;
  return <Frame key={room} room={room} table={table} gameplay={gameplay} />;
}

function Connecting({ code }: { code: string }) {
  const alone = address.value.searchParams.get("invite") === aloneRoom.value;
  return (
    <main class="connecting">
      <img class="logo" src={brand.logo} alt="" width="64" height="64" />
      <h1>{alone ? t.settingUp : t.entering(code)}</h1>
      <a href="/">{t.giveUp}</a>
    </main>
  );
}
