// The two settings that a host writes: the room's name and its forfeit.

import "./textField.css";
import { defineTexts } from "../i18n";
import { MOST, type TextSetting } from "../protocol";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";

const t = defineTexts(
  {
    labels: { name: "Room name", forfeit: "Forfeit for last place" },
    examples: { name: "Friday regulars", forfeit: "Optional. Type one, or pick below" },
    tooLong: (most: number) => `Use at most ${most} characters.`,
    ideas: ["Sing a chorus", "Tell a joke", "Do an accent"],
  },
  {
    labels: { name: "방 이름", forfeit: "꼴찌 벌칙" },
    examples: { name: "금요일 모임", forfeit: "직접 적거나 아래에서 골라요 (선택)" },
    tooLong: (most) => `${most}자까지 쓸 수 있어요.`,
    ideas: ["노래 한 소절", "삼행시 짓기", "성대모사 하기"],
  },
);

const mostOf = (setting: TextSetting): number => MOST[`${setting}_characters`];

/** The server counts code points, where `maxLength` would count an emoji twice. */
export const fits = (setting: TextSetting, text: string): boolean =>
  [...text.trim()].length <= mostOf(setting);

interface Props {
  setting: TextSetting;
  value: string;
  onChange(text: string): void;
}

export function TextField({ setting, value, onChange }: Props) {
  return (
    <Field
      label={t.labels[setting]}
      placeholder={t.examples[setting]}
      error={fits(setting, value) ? null : t.tooLong(mostOf(setting))}
      dir="auto"
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function ForfeitField({ value, onChange }: Omit<Props, "setting">) {
  return (
    <div class="forfeit-field">
      <TextField setting="forfeit" value={value} onChange={onChange} />
      <div class="row">
        {t.ideas.map((idea) => (
          <Button
            key={idea}
            small
            aria-pressed={idea === value}
            onClick={() => onChange(idea === value ? "" : idea)}
          >
            {idea}
          </Button>
        ))}
      </div>
    </div>
  );
}
