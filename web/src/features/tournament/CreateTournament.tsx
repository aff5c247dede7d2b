import "./create.css";
import { useSignal } from "@preact/signals";
import * as drafts from "../../games/draft";
import { houseRulesOf, type NumberOption, numbersOf } from "../../games/options";
import { DraftNumber } from "../../games/SettingsForm";
import { defineTexts } from "../../i18n";
import { api } from "../../lib/api";
import { tournamentPath } from "../../lib/roomAddress";
import { navigate } from "../../lib/router";
import { type CreatedTournament, MOST, TOURNAMENT } from "../../protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Field, Switch } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { lengthOf, planFor } from "./estimate";
import { t as common } from "./texts";

const t = defineTexts(
  {
    title: "New tournament",
    name: "Name",
    example: "Thursday club night",
    nameLength: (most: number) => `Give it a name of 1 to ${most} characters.`,
    swiss: "Swiss rounds",
    swissHint: "Everyone plays each, against someone with about as many points.",
    noSwiss: "With none, everyone is in the knockout.",
    cut: "Then a knockout among the best",
    none: "None",
    duel: "Each duel",
    bank: { label: "Time bank", hint: (min: number, max: number) => `${min}–${max} s each` },
    bankHint: (limit: number) =>
      `A bank runs on its player's turns. Once it is spent, their turns are 5 s. After ${limit} s the round in play is the last.`,
    expected: "Players expected",
    create: "Create tournament",
  },
  {
    title: "대회 만들기",
    name: "대회 이름",
    example: "목요 동아리 대회",
    nameLength: (most) => `이름을 1~${most}자로 적어 주세요.`,
    swiss: "예선 경기 수 (스위스 방식)",
    swissHint: "탈락 없이, 승점이 비슷한 사람끼리 만나요.",
    noSwiss: "예선 없이 모두 토너먼트로 겨뤄요.",
    cut: "본선 토너먼트 진출 인원",
    none: "없음",
    duel: "경기 규칙",
    bank: { label: "생각 시간", hint: (min, max) => `1인당 ${min}~${max}초` },
    bankHint: (limit) =>
      `생각 시간은 내 차례에만 줄어들고, 다 쓰면 차례마다 5초만 주어져요. 경기가 ${limit}초를 넘기면 그 라운드가 마지막이에요.`,
    expected: "예상 인원",
    create: "만들기",
  },
);

const GAME = "indian-poker";
/** The others are for three or more, or bring in a bot. */
const DUEL_RULES = ["holdem", "ten_penalty"];
const USUAL_FIELD = 16;

export function CreateTournament({ onClose }: { onClose(): void }) {
  const { players, swiss_rounds, cuts, bank_seconds } = TOURNAMENT;
  const state = useSignal<drafts.Draft>({ game: GAME, typed: {}, switches: {}, stays: false });
  const [name, tried, field] = [useSignal(""), useSignal(false), useSignal(USUAL_FIELD)];
  const [swiss, cut] = [
    useSignal<number>(swiss_rounds.usual),
    useSignal<number>(TOURNAMENT.usual_cut),
  ];
  const task = useTask();
  const draft = state.value;
  const bank = { ...bank_seconds, ...t.bank, name: "bank_seconds", tag: null } as NumberOption;
  const numbers = [...numbersOf(GAME).filter((option) => option.name !== "max_players"), bank];
  const rules = houseRulesOf(GAME).filter((rule) => DUEL_RULES.includes(rule.name));
  const letters = [...name.value.trim()].length;
  const nameFits = letters > 0 && letters <= MOST.name_characters;
  const bankSeconds = drafts.numberOf(draft, bank) ?? bank.usual;
  const plan = planFor(field.value, swiss.value, cut.value);
  const { usual, longest } = lengthOf(plan, bankSeconds, drafts.isOn(draft, "holdem"));

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    tried.value = true;
    const values = numbers.map((option) => [option.name, drafts.numberOf(draft, option)]);
    if (!nameFits || values.some(([, value]) => value === null)) {
      const form = event.currentTarget as HTMLFormElement;
      requestAnimationFrame(() => form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
      return;
    }
    void task.run(async () => {
      const { id } = await api<CreatedTournament>("POST", "/api/tournaments", {
        name: name.value,
        swiss_rounds: swiss.value,
        cut: cut.value,
        ...Object.fromEntries(values),
        house_rules: draft.switches,
      });
      navigate(tournamentPath(id));
    });
  };
  const options = (values: readonly number[]): Record<string, string> =>
    Object.fromEntries(values.map((value) => [value, value === 0 ? t.none : String(value)]));

  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t.name}
          placeholder={t.example}
          error={
            !nameFits && (tried.value || letters > 0) ? t.nameLength(MOST.name_characters) : null
          }
          dir="auto"
          autocomplete="off"
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
        <div class="field">
          <Choice
            label={t.swiss}
            options={options([...Array(swiss_rounds.max + 1).keys()])}
            value={String(swiss.value)}
            onChange={(value) => (swiss.value = Number(value))}
          />
          <p class="field-note">{swiss.value > 0 ? t.swissHint : t.noSwiss}</p>
        </div>
        {swiss.value > 0 && (
          <Choice
            label={t.cut}
            options={options(cuts)}
            value={String(cut.value)}
            onChange={(value) => (cut.value = Number(value))}
          />
        )}
        <fieldset class="stack house-rules">
          <legend>{t.duel}</legend>
          <div class="number-settings">
            {numbers.map((option) => (
              <DraftNumber
                key={option.name}
                {...{ draft, option }}
                tried={tried.value}
                onChange={(next) => (state.value = next)}
              />
            ))}
          </div>
          <p class="field-note">{t.bankHint(3 * bankSeconds)}</p>
          {rules.map(({ name: rule, label, hint }) => (
            <Switch
              key={rule}
              {...{ label, hint }}
              checked={drafts.isOn(draft, rule)}
              onChange={(on) => (state.value = drafts.withSwitch(draft, rule, on))}
            />
          ))}
        </fieldset>
        <div class="stack form-end">
          <label class="night-size">
            <span>
              {t.expected} <b>{field.value}</b>
            </span>
            <input
              type="range"
              min={players.min}
              max={players.max}
              value={field.value}
              onInput={(event) => (field.value = event.currentTarget.valueAsNumber)}
            />
          </label>
          <p class="night-length" role="status">
            <b>{common.length(usual, longest)}</b>{" "}
            <span class="field-note">{common.format(plan)}</span>
          </p>
          <Notice tone="error">{task.error}</Notice>
          <Button type="submit" kind="primary" busy={task.busy}>
            {t.create}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
