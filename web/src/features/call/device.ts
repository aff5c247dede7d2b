import { type Signal, signal } from "@preact/signals";
import { stored } from "../../lib/storage";

export type DeviceKind = "camera" | "microphone";
export type DeviceFault = "insecure" | "denied" | "missing" | "busy" | "ended";

const faults: Record<string, DeviceFault> = {
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

/** A camera or a microphone. Off means let go of, so the device's own light goes out. */
export class Device {
  readonly kind: DeviceKind;
  /** True from the moment it is asked for, while the browser may still be asking the player. */
  readonly wanted = signal(false);
  readonly track = signal<MediaStreamTrack | null>(null);
  readonly fault = signal<DeviceFault | null>(null);
  /** Browsers name the devices only once one is allowed. */
  readonly choices = signal<MediaDeviceInfo[]>([]);
  readonly #chosen: Signal<string>;
  #attempt = 0;

  constructor(kind: DeviceKind) {
    this.kind = kind;
    this.#chosen = stored(kind, "");
  }

  async turnOn(): Promise<void> {
    this.turnOff();
    if (!navigator.mediaDevices) return this.turnOff("insecure");
    const attempt = this.#attempt;
    this.wanted.value = true;
    try {
      const track = await this.#open();
      if (attempt !== this.#attempt) return track?.stop();
      track?.addEventListener("ended", () => this.turnOff("ended"));
      this.track.value = track ?? null;
      await this.list();
    } catch (cause) {
      if (attempt === this.#attempt) this.turnOff(faults[(cause as Error).name] ?? "busy");
    }
  }

  turnOff(fault: DeviceFault | null = null): void {
    this.#attempt++;
    this.track.peek()?.stop();
    this.track.value = null;
    this.wanted.value = false;
    this.fault.value = fault;
  }

  toggle(): void {
    if (this.wanted.value) this.turnOff();
    else void this.turnOn();
  }

  choose(deviceId: string): void {
    this.#chosen.value = deviceId;
    void this.turnOn();
  }

  async list(): Promise<void> {
    const input = this.kind === "camera" ? "videoinput" : "audioinput";
    const all = await navigator.mediaDevices.enumerateDevices().catch(() => []);
    this.choices.value = all.filter(({ kind, label }) => kind === input && label);
  }

  async #open(): Promise<MediaStreamTrack | undefined> {
    const ask = (choice: MediaTrackConstraints): Promise<MediaStream> =>
      navigator.mediaDevices.getUserMedia(
        this.kind === "camera"
          ? { video: { width: 640, height: 480, frameRate: 24, facingMode: "user", ...choice } }
          : { audio: { echoCancellation: true, noiseSuppression: true, ...choice } },
      );
    const exact = this.#chosen.peek();
    // A browser may pass over a merely preferred device, and an exact one may be unplugged.
    const stream = await ask(exact ? { deviceId: { exact } } : {}).catch((cause: Error) => {
      if (exact && faults[cause.name] === "missing") return ask({});
      throw cause;
    });
    return stream.getTracks()[0];
  }
}
