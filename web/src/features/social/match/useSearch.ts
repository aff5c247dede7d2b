import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { navigate } from "../../../lib/router";
import { loadSession } from "../../../lib/session";
import type { GameKind, Refusal } from "../../../protocol";
import { openHallSocket } from "./hallSocket";
import { matchedRoom } from "./matched";

export type Search =
  | { state: "waiting" | "reconnecting" | "replaced" | "stopped" }
  | { state: "refused"; refusal: Refusal };

/** Searches for as long as the caller is on the page and `active`, then goes to the room. */
export function useSearch(game: GameKind, active: boolean): Search {
  const search = useSignal<Search>({ state: "waiting" });
  useEffect(() => {
    if (!active) return;
    const close = openHallSocket(`/api/match/${game}/socket`, {
      message(message) {
        if (message.type === "waiting") search.value = { state: "waiting" };
        if (message.type === "error") search.value = { state: "refused", refusal: message };
        if (message.type !== "matched") return;
        close();
        matchedRoom.value = message.code;
        navigate(`/r/${message.code}`, { replace: true });
      },
      closed(ending) {
        if (ending === "signed_out") void loadSession();
        if (!ending) search.value = { state: "reconnecting" };
        else if (search.value.state !== "refused") {
          search.value = { state: ending === "replaced" ? "replaced" : "stopped" };
        }
      },
    });
    return close;
  }, [game, active, search]);
  return search.value;
}
