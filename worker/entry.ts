// The Worker's main module. It hands each event to the Rust crate.

import * as rust from "./build/index.js";

/** `protocol::MAX_FRAME_BYTES`. */
const MAX_FRAME_BYTES: number = 16 * 1024;

/** A panic ends the Wasm instance, and every object in it. Each is then made anew, as on waking. */
class Shell<Inner extends rust.Hall> {
  readonly #make: () => Inner;
  #made?: { inner: Inner; instanceId: number };

  constructor(make: () => Inner) {
    this.#make = make;
  }

  protected get inner(): Inner {
    const { instanceId } = rust.__worker_init_state();
    if (this.#made?.instanceId !== instanceId) this.#made = { inner: this.#make(), instanceId };
    return this.#made.inner;
  }

  fetch(request: Request): Promise<Response> {
    return this.inner.fetch(request);
  }

  alarm(): Promise<unknown> {
    return this.inner.alarm();
  }

  webSocketClose(socket: unknown, code: number, reason: string, clean: boolean): Promise<void> {
    return this.inner.webSocketClose(socket, code, reason, clean);
  }

  webSocketError(socket: unknown, error: unknown): Promise<void> {
    return this.inner.webSocketError(socket, error);
  }
}

class Hearing extends Shell<rust.Room | rust.Tournament> {
  /**
   * The runtime delivers frames of up to 32 MiB, and Wasm memory never shrinks. So only enough of
   * a frame is copied in for the object to see that it is too large. A binary one goes as blanks,
   * which it refuses like any other text that is no message.
   */
  webSocketMessage(socket: unknown, frame: string | ArrayBuffer): Promise<void> | undefined {
    const start = frame.slice(0, MAX_FRAME_BYTES + 1);
    return this.inner.hear(
      socket,
      typeof start === "string" ? start : " ".repeat(start.byteLength),
    );
  }
}

export class Room extends Hearing {
  constructor(state: unknown, env: unknown) {
    super(() => new rust.Room(state, env));
  }
}

export class Tournament extends Hearing {
  constructor(state: unknown, env: unknown) {
    super(() => new rust.Tournament(state, env));
  }
}

export class Hall extends Shell<rust.Hall> {
  constructor(state: unknown, env: unknown) {
    super(() => new rust.Hall(state, env));
  }

  /** The hall refuses every frame unread. */
  webSocketMessage(socket: unknown): Promise<void> {
    return this.inner.webSocketMessage(socket, "");
  }
}

// The runtime loads its formatter for the first line, which would cost a request 2 ms.
console.log(JSON.stringify({ event: "start", level: "info" }));

export default { fetch: rust.fetch };
