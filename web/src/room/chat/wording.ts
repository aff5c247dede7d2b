import type { Event } from "../../protocol";
import type { Gameplay } from "../../table/game";
import { t } from "./texts";

export interface Worded {
  kind: "system" | "game";
  text: string;
}

export function wordEvent(event: Event, names: string[], gameplay: Gameplay): Worded | null {
  const system = (text: string): Worded => ({ kind: "system", text });
  switch (event.kind) {
    case "joined":
    case "left":
    case "removed":
    case "new_host":
    case "bot_took_over":
      return system(t[event.kind](event.nickname));
    case "locked":
      return system(event.locked ? t.locked : t.unlocked);
    case "game_started":
      return { kind: "game", text: t.gameStarted };
    case "game_over": {
      const result = event.winners.length > 0 ? t.gameWon(event.winners) : t.noWinner;
      if (event.cause === "played_out") return { kind: "game", text: result };
      return system(`${event.nickname ? t.endedByLeave(event.nickname) : t.abandoned} ${result}`);
    }
    default: {
      const text = gameplay.describe(event, (seat) => names[seat] ?? "?");
      return text ? { kind: "game", text } : null;
    }
  }
}
