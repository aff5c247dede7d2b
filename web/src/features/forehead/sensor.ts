import { signal } from "@preact/signals";
import { type Pose, poseOf } from "./pose";

/** Null with no sensor, without leave to use it, and on plain http. */
export const pose = signal<Pose | null>(null);

function read({ alpha, beta, gamma }: DeviceOrientationEvent): void {
  pose.value = beta === null || gamma === null ? null : poseOf({ alpha, beta, gamma });
}

/** Call it from a tap. A refusal leaves the long press. */
export async function startSensor(): Promise<void> {
  const events = globalThis.DeviceOrientationEvent as
    | { requestPermission?(): Promise<string> }
    | undefined;
  await events?.requestPermission?.().catch(() => {});
  // Chromium tries the sensor only for a new listener.
  if (!pose.peek()) stopSensor();
  addEventListener("deviceorientation", read);
}

export function stopSensor(): void {
  removeEventListener("deviceorientation", read);
  pose.value = null;
}

/** How far the browser has itself turned the page, in degrees. Safari 16.0 has only the older name. */
export const pageTurn = (): number => window.orientation ?? screen.orientation?.angle ?? 0;
