// A room's page, with only what the first sight of its lobby needs. `room.tsx` has the rest.

import { attachCall, CallInvitation, CallTools } from "../features/call/mount";
import { blocksLoaded, isBlocked } from "../features/social/safety/silence";
import type { PageProps } from "../lib/router";
import { RoomPage } from "../room/RoomPage";
import { EMPTY_SLOTS, type RoomSlots } from "../room/store/slots";
import { later } from "../ui/lazy";

/** These take up room in a lobby, so the faces would move if they came later. */
const slots: RoomSlots = {
  ...EMPTY_SLOTS,
  attach: [(room) => attachCall(room, { loaded: blocksLoaded, has: isBlocked })],
  toolbar: [CallTools],
  lobby: [CallInvitation],
};

const useRest = later(async () => {
  const rest = await (await import("./room")).loadRest();
  // The way out of a room must work offline too.
  import("./home").catch(() => {});
  return rest;
});

export function LobbyFirst({ params }: PageProps) {
  return <RoomPage params={params} slots={slots} rest={useRest()} />;
}
