import { useSignal } from "@preact/signals";
import type { ServerMessage } from "../../protocol";
import { Key } from "../../table/Key";
import { type RoomLink, useMessages } from "../../table/live";
import { useShortcuts } from "../../table/shortcuts";
import { Button } from "../../ui/Button";
import { t } from "./texts";
import type { BlackjackView } from "./view";

const KEYS = { hit: "H", stand: "S", double: "D", split: "P" } as const;
type Choice = keyof typeof KEYS;

export function ChoiceRow({ table, room }: { table: BlackjackView; room: RoomLink }) {
  const { turn } = table;
  const hint = useSignal<Extract<ServerMessage, { type: "hint" }> | null>(null);
  useMessages(room, (message) => {
    if (message.type === "hint") hint.value = message;
  });

  const casino = table.room.settings.house_rules.casino_moves;
  const choices: Choice[] = casino ? ["hit", "stand", "double", "split"] : ["hit", "stand"];
  const may = (choice: Choice): boolean =>
    room.canAct.value && (table.legal?.actions.includes(choice) ?? false);
  const advised = choices.find(
    (choice) => hint.value?.turn === turn && hint.value.action === choice,
  );

  const play = (choice: Choice, click?: MouseEvent): void => {
    // A hit's answer can arrive between the two halves of a double click.
    if (may(choice) && (click?.detail ?? 0) < 2) room.act({ type: choice, turn });
  };
  const askHint = (): void => {
    if (may("hit")) room.send({ type: "hint", turn });
  };
  const keys = choices.map((choice) => [`Key${KEYS[choice]}`, () => play(choice)]);
  useShortcuts(may("hit") ? { ...Object.fromEntries(keys), KeyT: askHint } : {});

  return (
    <div class="dock-row choice-row">
      {choices.map((choice) => (
        <Button
          key={choice}
          class={choice}
          aria-disabled={!may(choice)}
          data-advice={choice === advised ? t.best : undefined}
          onClick={(click) => play(choice, click)}
        >
          {t.actions[choice]} <Key name={KEYS[choice]} />
        </Button>
      ))}
      <Button class="ask-hint" aria-disabled={!may("hit")} onClick={askHint}>
        {t.hint} <Key name="T" />
      </Button>
      <span class="visually-hidden" role="status">
        {advised && t.bestPlay(t.actions[advised])}
      </span>
    </div>
  );
}
