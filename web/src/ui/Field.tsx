import "./field.css";
import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import type { Words } from "../i18n/names";

type Props = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  hint?: Words;
  error?: string | null;
};

/** A labelled input. Its error takes the hint's place and is read out. */
export function Field({ label, hint, error, ...input }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        {...input}
      />
      {error ? (
        <p key="error" id={`${id}-note`} class="field-note error" role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} class="field-note">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: Words;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label} {hint && <span class="field-note">{hint}</span>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  hideLabel?: boolean;
  /** Each value's wording. */
  options: Record<T, string>;
  /** Null when none is chosen. */
  value: T | null;
  disabled?: T[];
  onChange(value: T): void;
}

/** One of a few values, side by side. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="choice">
        {(Object.keys(props.options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              class="covering"
              checked={option === props.value}
              disabled={props.disabled?.includes(option)}
              onChange={() => props.onChange(option)}
            />
            {props.options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
