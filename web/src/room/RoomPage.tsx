import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { brand } from "../lib/brand";
import { isMasked } from "../lib/mask";
import { readRoomCode } from "../lib/roomAddress";
import type { PageProps } from "../lib/router";
import { address } from "../lib/router";
import { LoadFailed } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { Frame, type Parts } from "./Frame";
import { t } from "./frameTexts";
import { settingUp } from "./open";
import { type Gameplays, Room } from "./store/room";
import type { RoomSlots } from "./store/slots";
import { useKnocking } from "./useKnocking";

/** All that a room has beyond the first sight of its lobby. */
export interface Rest {
  gameplays: Gameplays;
  slots: RoomSlots;
  parts: Parts;
}

interface Props extends PageProps {
  /** Until `rest` has come. What they attach stays. */
  slots: RoomSlots;
  rest: Rest | "failed" | null;
}

export function RoomPage({ rest, ...props }: Props) {
  return rest === "failed" ? <LoadFailed /> : <Visit {...props} rest={rest} />;
}

function Visit({ params, slots, rest }: Props & { rest: Rest | null }) {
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
    const room = new Room(entry, slots);
    const undos = slots.attach.map((attach) => attach(room));
    current.value = room;
    return () => {
      for (const undo of undos) undo();
      room.close();
    };
  }, [code, attempt.value, current]);

  const room = current.value;
  useLayoutEffect(() => {
    if (!room || !rest) return;
    const { gameplays, slots, parts } = rest;
    room.connect(parts.RoomSocket, gameplays, slots);
    const undos = [...slots.attach, ...parts.HABITS].map((attach) => attach(room));
    return () => {
      for (const undo of undos) undo();
    };
  }, [room, rest]);

  const enterAgain = (resumes: boolean) => (): void => {
    attempt.value = { resumes };
  };
  const retry = enterAgain(false);
  const isKnocking = useKnocking(room, enterAgain(true));
  const parts = rest?.parts;
  if (!code)
    return (
      parts && <parts.Closed ending="refused" refusal={{ code: "unknown_room", message: "" }} />
    );
  if (!room) return null;
  if (isKnocking) return <Connecting room={room} code={code} note={t.knocking} />;
  const [status, table, gameplay] = [room.status.value, room.settled.value, room.gameplay.value];
  if (status !== "connecting" && status !== "open" && status !== "reconnecting") {
    const [refusal, kept] = [room.refusal.value, table?.room.kept ?? false];
    // A leaver is shown the result of the game that they ended.
    if (status !== "left")
      return (
        parts && <parts.Closed ending={status} home={room.home} {...{ refusal, kept, retry }} />
      );
  }
  if (!table) {
    const trouble = room.trouble.value;
    return (
      <Connecting room={room} code={code} note={trouble && parts ? parts.explain(trouble) : null} />
    );
  }
  return <Frame key={room} room={room} table={table} gameplay={gameplay} parts={parts} />;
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
