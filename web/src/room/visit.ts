import { effect, untracked } from "@preact/signals";
import { wordRefusal } from "../i18n/refusals";
import { concernsAccount } from "../lib/api";
import { roomPath } from "../lib/roomAddress";
import { address, navigate, replaceEntry, setAddress } from "../lib/router";
import { loadSession } from "../lib/session";
import type { Table } from "../protocol";
import { toast } from "../ui/Toasts";
import type { Room, Status } from "./store/room";
import { hidesCode } from "./store/seating";
import { t } from "./texts";

/** What the rest of the site does as a visit goes on: the address and notices. */
export function followVisit(room: Room): () => void {
  let before: Status = "connecting";
  const stopStatus = effect(() => {
    const status = room.status.value;
    untracked(() => statusChanged(room, before, status));
    before = status;
  });
  const stopMessages = room.subscribe((message) => {
    if (message.type === "table") keepAddress(message);
    if (room.status.value !== "open") return;
    if (message.type === "log" && room.tookBack) toast(t.lost[room.tookBack], "error");
    if (message.type !== "error" || room.isQuiet(message)) return;
    const cause = wordRefusal(message);
    toast(room.tookBack ? `${t.moveRefused} ${cause}` : cause, "error");
  });
  return () => {
    stopStatus();
    stopMessages();
  };
}

function keepAddress(table: Table): void {
  const duelOf = table.duel ? `&t=${table.duel.tournament}` : "";
  // The address is then an invite, and a reload keeps a spectator out of a free seat.
  const path = roomPath(table.room) + (table.member === null ? "&watch=1" : "");
  setAddress(path + duelOf, hidesCode(table));
}

function statusChanged(room: Room, before: Status, status: Status): void {
  if (before === "reconnecting" && status === "open") toast(t.backOnline, "success");
  const refusal = room.refusal.value;
  if (status === "signed_out" || (refusal && concernsAccount(refusal))) void loadSession();
  // A duel that opened by itself has found its player on another page.
  if (status === "replaced" && address.value.searchParams.has("resume")) {
    toast(t.closedCauses.replaced);
    navigate(room.home, { replace: true });
  }
  if (status !== "left") return;
  const table = room.table.value;
  const endedTheGame = table?.events.some(
    (event) => event.kind === "game_over" && event.cause === "leave",
  );
  // Replacing the address keeps the Back button from taking the seat again.
  if (!endedTheGame || !table?.seats[table.you ?? -1]?.left) navigate(room.home, { replace: true });
  // The router is not told, so the result stays on screen and a reload leads to the main page.
  else replaceEntry(room.home);
}
