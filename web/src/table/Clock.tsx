import "./clock.css";
import type { ComponentChildren } from "preact";
import { inMinutes } from "../lib/numbers";
import { t } from "./texts";

export const HURRY_SECONDS = 5;

interface Props {
  /** Null on a turn that is not timed. */
  secondsLeft: number | null;
  turnSeconds: number;
  yours: boolean;
  /** The game is paused, or waits for its players. */
  held: boolean;
  /** Whose turn it is. */
  children: ComponentChildren;
}

/** A stopwatch whose face runs down with the turn. */
export function Clock({ secondsLeft, turnSeconds, yours, held, children }: Props) {
  const classes = ["clock", yours && "yours", held && "held"].filter(Boolean).join(" ");
  if (secondsLeft === null) {
    return (
      <div class={`${classes} untimed`}>
        <span class="clock-whose">{children}</span>
      </div>
    );
  }
  const seconds = Math.ceil(secondsLeft);
  return (
    <div class={seconds <= HURRY_SECONDS ? `${classes} hurry` : classes}>
      <svg viewBox="0 0 24 26" aria-hidden="true">
        <path d="M9 1.5h6M12 1.5v3M19 7l1.8-1.8" />
        <circle cx="12" cy="15" r="9.8" />
        <circle
          class="clock-left"
          cx="12"
          cy="15"
          r="3.7"
          pathLength={1}
          stroke-dashoffset={secondsLeft / turnSeconds - 1}
        />
      </svg>
      <span class="clock-whose">{children}</span>
      <span role="timer" aria-label={t.secondsLeft(seconds)}>
        {inMinutes(seconds)}
      </span>
    </div>
  );
}
