// What `worker/bind` makes of the crate's exports.
declare module "*/build/index.js" {
  export class Hall {
    constructor(state: unknown, env: unknown);
    fetch(request: Request): Promise<Response>;
    alarm(): Promise<unknown>;
    webSocketMessage(socket: unknown, frame: string | ArrayBuffer): Promise<void>;
    webSocketClose(socket: unknown, code: number, reason: string, clean: boolean): Promise<void>;
    webSocketError(socket: unknown, error: unknown): Promise<void>;
  }

  export class Room extends Hall {
    hear(socket: unknown, text: string): Promise<void> | undefined;
  }

  export class Tournament extends Room {}

  export function fetch(request: Request, env: unknown, context: unknown): Promise<Response>;

  /** Like any call, it first replaces a Wasm instance that has panicked. */
  export function __worker_init_state(): { instanceId: number };
}
