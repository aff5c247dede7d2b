import { signal } from "@preact/signals";
import type { IceGrant, IceServer, RelayStatus } from "../../protocol";

/** A direct connection may well work, so a call does not wait for ever. */
const PATIENCE_MS = 8000;
const RETRY_MS = 120_000;
const RENEW_AT = 0.8;

/** The STUN and TURN servers that the room has granted. One grant serves every peer. */
export class Ice {
  /** Null when there is no grant, or it is about to run out. */
  readonly grant = signal<IceGrant | null>(null);
  readonly relay = signal<RelayStatus | null>(null);
  #waiting: Array<(servers: IceServer[]) => void> = [];
  #expiry: ReturnType<typeof setTimeout> | undefined;

  servers(): Promise<IceServer[]> {
    const grant = this.grant.peek();
    if (grant) return Promise.resolve(grant.servers);
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      setTimeout(() => resolve([]), PATIENCE_MS);
    });
  }

  take(grant: IceGrant): void {
    this.close();
    this.grant.value = grant;
    this.relay.value = grant.relay;
    for (const resolve of this.#waiting.splice(0)) resolve(grant.servers);
    const lasts = grant.relay === "unavailable" ? RETRY_MS : grant.ttl_seconds * 1000 * RENEW_AT;
    this.#expiry = setTimeout(() => {
      this.grant.value = null;
    }, lasts);
  }

  close(): void {
    clearTimeout(this.#expiry);
  }
}
