import { gameName } from "../../games/catalog";
import { type Named, say, type Words } from "../../i18n/names";
import type { Event } from "../../protocol";
import type { Gameplay } from "../../table/game";
import { namesOf } from "../../table/names";
import { t } from "./eventTexts";

export interface Worded {
  kind: "system" | "game";
  text: Words;
}

/** `names` is by seat, and may go on with others who have been in the room. */
export function wordEvent(event: Event, names: Named[], gameplay: Gameplay): Worded | null {
  // A room's event does not say whose name is a bot's, but a seat does.
  const known = (name: string): Named | undefined => names.find((it) => it.nickname === name);
  const system = (text: Words): Worded => ({ kind: "system", text });
  switch (event.kind) {
    case "joined":
    case "left":
    case "removed": {
      const name = known(event.nickname);
      return system(name ? t[event.kind](name) : t.unknown[event.kind](event));
    }
    case "new_host":
    case "bot_took_over":
    case "at_rail":
    case "stood_up":
    case "came_back":
    case "hurried":
      return system(t[event.kind](event));
    case "locked":
      return system(event.locked ? t.locked : t.unlocked);
    case "sitting_out":
      return system((event.absent ? t.absent : t.sittingOut)(event));
    case "paused":
      return system(event.paused ? t.paused : t.resumed);
    case "kept":
      return system(event.kept ? t.kept : t.notKept);
    case "last_round":
      return system(t.last_round);
    case "settings_changed":
      return system(event.game ? t.gameChanged(gameName(event.game)) : t.settings_changed);
    case "game_started":
      return { kind: "game", text: t.gameStarted };
    case "game_over": {
      // "Mina 승리!" is polite enough for a person, so an unknown winner goes without a title.
      const winners = event.winners.map((nickname) => known(nickname) ?? { nickname, bot: true });
      const result = event.draw ? t.drawn : winners.length > 0 ? t.gameWon(winners) : t.noWinner;
      if (event.cause === "played_out") return { kind: "game", text: result };
      if (event.cause === "abandoned") return system(say`${t.abandoned} ${result}`);
      const { nickname } = event;
      return system(say`${nickname ? t.endedByLeave({ nickname }) : t.tooFew} ${result}`);
    }
    default: {
      const text = gameplay.describe(event, namesOf(names));
      return text ? { kind: "game", text } : null;
    }
  }
}
