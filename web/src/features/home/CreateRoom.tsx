import { useSignal } from "@preact/signals";
import { chosenGame, gameName } from "../../games/catalog";
import { type HouseRule, houseRulesOf, type NumberOption, numbersOf } from "../../games/options";
import { readWholeNumber } from "../../lib/numbers";
import { openRoom } from "../../room/open";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Switch } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { t } from "./texts";

export function CreateRoom({ onClose }: { onClose(): void }) {
  const game = chosenGame.value;
  const [numbers, rules] = [numbersOf(game), houseRulesOf(game)];
  const typed = useSignal<Record<string, string>>({});
  const switches = useSignal<Record<string, boolean>>({});
  const tried = useSignal(false);
  const task = useTask();

  const textOf = ({ name, usual }: NumberOption): string => typed.value[name] ?? String(usual);
  const valueIn = (setting: NumberOption): number | null => {
    const value = readWholeNumber(textOf(setting));
    return value !== null && value >= setting.min && value <= setting.max ? value : null;
  };
  const values = Object.fromEntries(numbers.map((setting) => [setting.name, valueIn(setting)]));
  const isOn = (name: string): boolean => switches.value[name] ?? false;
  const ruleIsOn = ({ name, on_if_listed_for: seats }: HouseRule): boolean =>
    switches.value[name] ??
    (isOn("listed") && seats !== null && Number(values.max_players) >= seats);
  const flip = (name: string) => (on: boolean) => {
    switches.value = { ...switches.value, [name]: on };
  };

  const create = (event: Event): void => {
    event.preventDefault();
    tried.value = true;
    if (Object.values(values).includes(null)) return;
    const house_rules = Object.fromEntries(rules.map((rule) => [rule.name, ruleIsOn(rule)]));
    const [listed, spectators] = [isOn("listed"), isOn("spectators")];
    void task.run(() => openRoom({ game, ...values, house_rules, listed, spectators }));
  };

  return (
    <Dialog title={t.newRoom(gameName(game))} onClose={onClose}>
      <form class="stack" onSubmit={create}>
        <div class="number-settings">
          {numbers.map((setting) => (
            <Field
              key={setting.name}
              label={setting.label}
              hint={setting.hint(setting.min, setting.max)}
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
              key={rule.name}
              label={rule.label}
              hint={rule.hint}
              checked={ruleIsOn(rule)}
              onChange={flip(rule.name)}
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
