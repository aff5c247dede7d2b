import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { say, type Words } from "../i18n/names";
import type { Gameplay } from "../table/game";
import { wordEvent } from "./chat/wording";
import { t as frame } from "./frameTexts";
import type { Line } from "./store/log";
import type { Room } from "./store/room";

const KEPT = 12;

/** Tells a screen reader what happens as the screen shows it, so a reveal keeps its suspense. */
export function Announcer({ room, gameplay }: { room: Room; gameplay: Gameplay }) {
  const said = useSignal<Array<{ text: Words; line?: Line }>>([]);
  const tell = (text: Words | undefined, line?: Line): void => {
    if (text) said.value = [...said.peek(), { text, line }].slice(-KEPT);
  };

  useLayoutEffect(() => {
    const told = new WeakSet<Line>(room.lines.peek());
    return room.lines.subscribe((lines) => {
      // What leaves the chat, such as a deleted account's words, must not stay here.
      said.value = said.peek().filter(({ line }) => !line || lines.includes(line));
      for (const line of lines) {
        if (line.live && !told.has(line)) tell(wordLine(room, line), line);
        told.add(line);
      }
    });
  }, [room]);

  const turn = room.yourTurn.value;
  useEffect(() => {
    const table = room.shown.value;
    if (table && turn !== null) tell(say`${frame.yourTurn}. ${gameplay.summary(table)}`);
  }, [turn]);

  const shown = room.shown.value;
  const lastRound = shown?.phase === "playing" ? gameplay.progress(shown).last : null;
  useEffect(() => tell(lastRound ?? undefined), [lastRound]);

  return (
    <div class="visually-hidden announcer" aria-live="polite">
      {said.value.map((item) => (
        <p key={item}>{item.text}</p>
      ))}
    </div>
  );
}

function wordLine(room: Room, line: Line): Words | undefined {
  if ("event" in line) return wordEvent(line.event, line.names, room.gameplays[line.game])?.text;
  const { player, text } = line.chat;
  return room.slots.isSilenced(player) ? undefined : say`${line.chat}: ${text}`;
}
