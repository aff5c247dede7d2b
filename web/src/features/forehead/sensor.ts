import { signal } from "@preact/signals";
import { type Pose, poseOf } from "./pose";

/** Null with no sensor, without leave to use it, and on plain http. */
export const pose = signal<Pose | null>(null);

/** Returns the undo. */
export function followSensor(): () => void {
  const read = ({ alpha, beta, gamma }: DeviceOrientationEvent): void => {
    pose.value = beta === null || gamma === null ? null : poseOf({ alpha, beta, gamma });
  };
  addEventListener("deviceorientation", read);
  return () => {
    removeEventListener("deviceorientation", read);
    pose.value = null;
  };
}

/** Call it from a tap. A refusal leaves the long press. */
export async function askForSensor(): Promise<void> {
  const events = globalThis.DeviceOrientationEvent as
    | { requestPermission?(): Promise<string> }
    | undefined;
  await events?.requestPermission?.().catch(() => {});
}

/** How far the browser has itself turned the page, in degrees. Safari 16.0 has only the older name. */
export const pageTurn = (): number => window.orientation ?? screen.orientation?.angle ?? 0;
