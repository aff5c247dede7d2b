import { useSignal } from "@preact/signals";
import { t as site } from "../../i18n/site";
import { readWholeNumber } from "../../lib/numbers";
import type { GameKind, HouseRules } from "../../protocol";
import { openRoom } from "../../room/open";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Switch } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { chosenGame } from "./GamePicker";
import { t } from "./settingTexts";

interface NumberSetting {
  name: keyof typeof t.numbers;
  usual: number;
  min: number;
  max: number;
}

const shared: NumberSetting[] = [
  { name: "turn_seconds", usual: 20, min: 5, max: 120 },
  { name: "chips", usual: 30, min: 10, max: 200 },
];

const forms: Record<GameKind, { numbers: NumberSetting[]; rules: Array<keyof HouseRules> }> = {
  "indian-poker": {
    numbers: [...shared, { name: "max_players", usual: 2, min: 2, max: 8 }],
    rules: ["ten_penalty", "knockout", "bot_takes_over"],
  },
  blackjack: {
    numbers: [
      ...shared,
      { name: "max_players", usual: 7, min: 1, max: 7 },
      { name: "hands", usual: 10, min: 1, max: 50 },
    ],
    rules: ["casino_moves"],
  },
};

export function CreateRoom({ onClose }: { onClose(): void }) {
  const game = chosenGame.value;
  const { numbers, rules } = forms[game];
  const typed = useSignal<Record<string, string>>({});
  const switches = useSignal<Record<string, boolean>>({});
  const tried = useSignal(false);
  const task = useTask();

  const textOf = ({ name, usual }: NumberSetting): string => typed.value[name] ?? String(usual);
  const valueIn = (setting: NumberSetting): number | null => {
    const value = readWholeNumber(textOf(setting));
    return value !== null && value >= setting.min && value <= setting.max ? value : null;
  };
  const values = Object.fromEntries(numbers.map((setting) => [setting.name, valueIn(setting)]));
  // As on the server: one stranger should not be able to end everyone's game.
  const amongStrangers = Boolean(switches.value.listed) && Number(values.max_players) > 2;
  const isOn = (name: string): boolean =>
    switches.value[name] ?? (name === "bot_takes_over" && amongStrangers);
  const flip = (name: string) => (on: boolean) => {
    switches.value = { ...switches.value, [name]: on };
  };

  const create = (event: Event): void => {
    event.preventDefault();
    tried.value = true;
    if (Object.values(values).includes(null)) return;
    const house_rules = Object.fromEntries(rules.map((rule) => [rule, isOn(rule)]));
    const [listed, spectators] = [isOn("listed"), isOn("spectators")];
    void task.run(() => openRoom({ game, ...values, house_rules, listed, spectators }));
  };

  return (
    <Dialog title={t.title(site.games[game])} onClose={onClose}>
      <form class="stack" onSubmit={create}>
        <div class="number-settings">
          {numbers.map((setting) => (
            <Field
              key={setting.name}
              label={t.numbers[setting.name]}
              hint={t.hints[setting.name](setting.min, setting.max)}
              error={tried.value && !valueIn(setting) ? t.within(setting.min, setting.max) : null}
              inputMode="numeric"
              autocomplete="off"
              value={textOf(setting)}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => {
                typed.value = { ...typed.value, [setting.name]: event.currentTarget.value };
              }}
            />
          ))}
        </div>
        {(["listed", "spectators"] as const).map((name) => (
          <Switch
            key={name}
            label={t.access[name]}
            hint={t.accessHints[name]}
            checked={isOn(name)}
            onChange={flip(name)}
          />
        ))}
        <fieldset class="stack house-rules">
          <legend>{t.houseRules}</legend>
          {rules.map((rule) => (
            <Switch
              key={rule}
              label={t.rules[rule]}
              hint={t.ruleHints[rule]}
              checked={isOn(rule)}
              onChange={flip(rule)}
            />
          ))}
        </fieldset>
        <div class="stack form-end">
          <Notice tone="error">{task.error}</Notice>
          <Button type="submit" kind="primary" busy={task.busy}>
            {t.create}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
