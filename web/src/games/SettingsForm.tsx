import "./settings.css";
import { useSignal } from "@preact/signals";
import { defineTexts } from "../i18n";
import type { GameKind, Settings, SettingsRequest } from "../protocol";
import { Button } from "../ui/Button";
import { Choice, Field, Switch } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { allGames, groupFormatOf, inPersonGames } from "./catalog";
import * as drafts from "./draft";
import { ACCESS, type Draft, type GamePreset, isOn, numberOf, ruleIsOn } from "./draft";
import { houseRulesOf, isCommon, type NumberOption, numbersOf } from "./options";
import { ForfeitField, fits, TextField } from "./TextField";

const t = defineTexts(
  {
    format: "What to play",
    more: "More options",
    within: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
    houseRules: "House rules",
    untimed: {
      label: "No clock",
      hint: "Anyone can start a countdown on a player who has wandered off.",
    },
    listed: { label: "List on the main page", hint: "Anyone can find it and join." },
    spectators: { label: "Allow spectators", hint: "They see no secret card and no video." },
  },
  {
    format: "게임 방식",
    more: "옵션 더 보기",
    within: (min, max) => `${min}~${max} 사이의 정수를 입력해 주세요.`,
    houseRules: "하우스 룰",
    untimed: {
      label: "시간제한 없음",
      hint: "자리를 비운 사람에게는 누구나 카운트다운을 걸 수 있어요.",
    },
    listed: { label: "공개방으로 만들기", hint: "메인 화면에 보여서 누구나 들어올 수 있어요." },
    spectators: { label: "관전 허용", hint: "관전자는 비공개 카드와 영상을 볼 수 없어요." },
  },
);

interface Props {
  game: GameKind;
  /** A room's settings, to be changed. Without them the form starts as it was last sent. */
  current?: Settings;
  /** How many must still have a seat. */
  seated?: number;
  /** A room round one table has no bot and no listing, and may have no clock. */
  inPerson?: boolean;
  submitLabel: string;
  busy?: boolean;
  error?: string | null;
  onSubmit(request: SettingsRequest): void;
}

/** The settings of a new room, or of a room between games. */
export function SettingsForm({ game, current, seated = 0, inPerson, ...props }: Props) {
  const state = useSignal(current ? drafts.draftOf(current) : drafts.recall(game));
  const [tried, moved, expanded] = [useSignal(false), useSignal(false), useSignal(false)];
  // These belong to one room, so the form does not remember them.
  const [name, forfeit] = [useSignal(current?.name ?? ""), useSignal(current?.forfeit ?? "")];
  const untimed = useSignal(current?.turn_seconds === 0);
  const draft = state.value;
  const change = (next: Draft, byTyping = false): void => {
    moved.value = byTyping && (moved.value || next.game !== draft.game);
    state.value = next;
  };

  const inRoom = inPerson ? inPersonGames : allGames.map(({ kind }) => kind);
  const offered = current ? inRoom : drafts.formatsOf(game);
  const presets = offered.flatMap(drafts.presetsOf);
  const preset = drafts.presetOf(draft, presets);
  const { kind: classic, group } =
    allGames.find(
      ({ kind }) => groupFormatOf(kind) && drafts.formatsOf(kind).includes(draft.game),
    ) ?? {};
  const rules = houseRulesOf(draft.game).filter(
    ({ name }) => !inPerson || name !== "bot_takes_over",
  );
  const access = ACCESS.filter((name) => !inPerson || name !== "listed");
  const numbers = numbersOf(draft.game)
    .filter(({ name }) => !untimed.value || name !== "turn_seconds")
    .map((option) =>
      option.name === "max_players" ? { ...option, min: Math.max(option.min, seated) } : option,
    );
  const ownNumbers = numbers.filter((option) => !isCommon(option));

  const submit = (event: Event): void => {
    event.preventDefault();
    tried.value = true;
    const nameFits = fits("name", name.value);
    if (!nameFits || ownNumbers.some((option) => numberOf(draft, option) === null))
      expanded.value = true;
    const request = drafts.requestOf(draft, numbers);
    if (!request || !nameFits || !fits("forfeit", forfeit.value)) return;
    if (!current) drafts.remember(game, draft);
    const clock = untimed.value && { turn_seconds: 0 };
    props.onSubmit({ ...request, ...clock, name: name.value, forfeit: forfeit.value });
  };

  const numberField = (option: NumberOption) => (
    <DraftNumber
      key={option.name}
      {...{ draft, option }}
      tried={tried.value}
      onChange={(next) => change(next, true)}
    />
  );
  const flip = (name: string) => (on: boolean) => change(drafts.withSwitch(draft, name, on));
  // The form remembers, so nothing that is folded away may be on without saying so.
  const foldedAway = [
    ...ownNumbers.flatMap((option) => option.tag?.(numberOf(draft, option) ?? option.usual) ?? []),
    ...rules.filter((rule) => ruleIsOn(draft, rule)).map(({ label }) => label),
    ...ACCESS.filter((name) => isOn(draft, name)).map((name) => t[name].label),
  ];
  const hasMoved = moved.value && !preset?.forGroups;
  const stayNote = group && `${group.texts.stay.label}. ${group.texts.stay.hint}`;

  return (
    <form class="stack" onSubmit={submit}>
      {presets.length > 1 && (
        <div class="field presets">
          <Presets
            presets={presets}
            chosen={preset}
            seated={seated}
            onChange={(next) => change(drafts.withPreset(draft, next))}
          />
          <p class={hasMoved ? "field-note moved" : "field-note"} aria-live="polite">
            {hasMoved ? group?.texts.moved : (preset?.texts.hint ?? stayNote)}
          </p>
        </div>
      )}
      {inPerson && (
        <Switch {...t.untimed} checked={untimed.value} onChange={(on) => (untimed.value = on)} />
      )}
      <div class="number-settings">{numbers.filter(isCommon).map(numberField)}</div>
      <ForfeitField value={forfeit.value} onChange={(text) => (forfeit.value = text)} />
      <details
        class="more-options"
        open={expanded.value}
        onToggle={(event) => {
          expanded.value = event.currentTarget.open;
        }}
      >
        <summary>
          {t.more} {!expanded.value && <span class="field-note">{foldedAway.join(" · ")}</span>}
        </summary>
        <div class="stack">
          <TextField setting="name" value={name.value} onChange={(text) => (name.value = text)} />
          {ownNumbers.length > 0 && (
            <div class="number-settings">{ownNumbers.map(numberField)}</div>
          )}
          {classic && group && (
            <Switch
              {...group.texts.stay}
              checked={draft.stays}
              onChange={(on) => change(drafts.withStay(draft, classic, group.format, on))}
            />
          )}
          {access.map((name) => (
            <Switch key={name} {...t[name]} checked={isOn(draft, name)} onChange={flip(name)} />
          ))}
          <fieldset class="stack house-rules">
            <legend>{t.houseRules}</legend>
            {rules.map((rule) => (
              <Switch
                key={rule.name}
                label={rule.label}
                hint={rule.hint}
                checked={ruleIsOn(draft, rule)}
                onChange={flip(rule.name)}
              />
            ))}
          </fieldset>
        </div>
      </details>
      <div class="stack form-end">
        <Notice tone="error">{props.error}</Notice>
        <Button type="submit" kind="primary" busy={props.busy ?? false}>
          {props.submitLabel}
        </Button>
      </div>
    </form>
  );
}

interface NumberProps {
  draft: Draft;
  option: NumberOption;
  /** The form has been submitted, so a bad number is marked. */
  tried: boolean;
  onChange(draft: Draft): void;
}

export function DraftNumber({ draft, option, tried, onChange }: NumberProps) {
  return (
    <Field
      label={option.label}
      hint={option.hint(option.min, option.max)}
      error={tried && !numberOf(draft, option) ? t.within(option.min, option.max) : null}
      inputMode="numeric"
      autocomplete="off"
      value={drafts.textOf(draft, option)}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onChange(drafts.withTyped(draft, option.name, event.currentTarget.value))}
    />
  );
}

interface PresetsProps {
  presets: GamePreset[];
  chosen: GamePreset | undefined;
  seated: number;
  onChange(preset: GamePreset): void;
}

function Presets({ presets, chosen, seated, onChange }: PresetsProps) {
  const id = (preset: GamePreset): string => String(presets.indexOf(preset));
  return (
    <Choice
      label={t.format}
      hideLabel
      options={Object.fromEntries(presets.map((preset) => [id(preset), preset.texts.label]))}
      value={chosen ? id(chosen) : null}
      disabled={presets
        .filter((it) => !it.forGroups && drafts.usualSeats(it.game) < seated)
        .map(id)}
      onChange={(at) => onChange(presets[Number(at)] as GamePreset)}
    />
  );
}
