import type { Table } from "../../protocol";
import { HURRY_SECONDS } from "../../table/Clock";
import type { Scene } from "../../table/game";
import { victors } from "../../table/outcome";
import type { Room } from "../store/room";
import { play, type Sound, unlockSound } from "./sounds";

const TICK_MS = 250;

/** Sounds and buzzes for what the screen shows. */
export function giveCues(room: Room): () => void {
  let before: Table | null = null;
  const stopTable = room.shown.subscribe((table) => {
    const inPlay = table?.phase === "playing" && before?.phase === "playing";
    const cue = inPlay && before && room.gameplays[table.game].cue?.(before, table);
    const sound = cue || (table && before && soundOfChange(before, table, room.stage.scene.value));
    if (sound) play(sound);
    before = table;
  });
  const stopTurn = room.yourTurn.subscribe((turn) => {
    if (turn === null) return;
    play("turn");
    buzz([80]);
  });

  let lastSecond = 0;
  const timer = setInterval(() => {
    const runs = room.yourTurn.value !== null && !room.table.value?.hold;
    const second = runs ? Math.ceil(room.secondsLeft() ?? 0) : 0;
    if (second !== lastSecond && second > 0 && second < HURRY_SECONDS) {
      play("hurry");
      if (second === HURRY_SECONDS - 1) buzz([60, 60, 60]);
    }
    lastSecond = second;
  }, TICK_MS);

  addEventListener("click", unlockSound);
  return () => {
    stopTable();
    stopTurn();
    clearInterval(timer);
    removeEventListener("click", unlockSound);
  };
}

function soundOfChange(before: Table, table: Table, scene: Scene | null): Sound | null {
  if (table.result && table.phase === "over" && before.phase !== "over") {
    return victors(table.result).includes(table.you ?? -1) ? "win" : "over";
  }
  if (scene) return scene.suspense ? "suspense" : "reveal";
  if (table.room.rail.length > before.room.rail.length) return "joined";
  if (table.phase === "lobby") return table.seats.length > before.seats.length ? "joined" : null;
  if (table.round !== before.round) return "card";
  if (table.pot > before.pot) return "chips";
  return table.turn !== before.turn && table.phase === "playing" ? "card" : null;
}

function buzz(pattern: number[]): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
