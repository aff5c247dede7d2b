import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { readRoomCode } from "../lib/roomAddress";
import type { PageProps } from "../lib/router";
import { address } from "../lib/router";
import { LoadFailed } from "../ui/lazy";
import { Closed } from "./Closed";
import { Frame } from "./Frame";
import { giveCues } from "./feel/cues";
import { fitAboveKeyboard, stayAwake } from "./feel/screen";
import { Room } from "./store/room";
import type { RoomSlots } from "./store/slots";
import { t } from "./texts";
import { followVisit } from "./visit";

export function RoomPage({ params, slots }: PageProps & { slots: RoomSlots }) {
  const current = useSignal<Room | null>(null);
  const attempt = useSignal(0);
  const code = readRoomCode(params.code ?? "")?.code;

  useLayoutEffect(() => {
    if (!code) return;
    const query = address.peek().searchParams;
    const room = new Room({ code, invite: query.get("invite"), watch: query.has("watch") }, slots);
    const undos = [...slots.attach, followVisit, giveCues, stayAwake, fitAboveKeyboard].map(
      (attach) => attach(room),
    );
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
  const [status, table, game] = [room.status.value, room.shown.value, room.game.value];
  if (status !== "connecting" && status !== "open" && status !== "reconnecting") {
    // A leaver is shown the result of the game that they ended.
    if (status !== "left")
      return <Closed ending={status} refusal={room.refusal.value} {...{ retry }} />;
  }
  if (game === "failed") return <LoadFailed />;
  if (!table || !game) return <Connecting code={code} />;
  return <Frame key={room} room={room} table={table} game={game} />;
}

function Connecting({ code }: { code: string }) {
  return (
    <main class="connecting">
      <img src="/icon.svg" alt="" width="64" height="64" />
      <h1>{t.entering(code)}</h1>
      <a href="/">{t.giveUp}</a>
    </main>
  );
}
