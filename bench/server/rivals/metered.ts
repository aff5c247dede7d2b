// Our own Worker, printing what Cloudflare would bill, and each time that a room wakes.

import { env } from "cloudflare:workers";
import site, {
  Hall as OurHall,
  Room as OurRoom,
  Tournament as OurTournament,
} from "../../../worker/entry.ts";

const meter = (what: string, count = 1): void => console.log(`meter ${what} ${count}`);

/** Sees what each call of `method` returns, on every object that inherits it from the same place. */
function watch<Result>(object: object, method: string, see: (result: Result) => void): void {
  let owner = object as Record<string, (...args: unknown[]) => Result>;
  while (!Object.hasOwn(owner, method)) owner = Object.getPrototypeOf(owner);
  const original = owner[method] as (typeof owner)[string];
  owner[method] = function (this: unknown, ...args: unknown[]): Result {
    const result = original.apply(this, args);
    see(result);
    return result;
  };
}

watch<Promise<D1Result[]>>((env as { DB: D1Database }).DB, "batch", (reply) => {
  void reply.then((results) => {
    for (const { meta } of results) meter("d1", meta.rows_written);
    for (const { meta } of results) meter("read", meta.rows_read);
  }, Boolean);
});
watch(site, "fetch", () => meter("request"));
// The other objects inherit these from the same classes.
for (const event of ["fetch", "alarm", "webSocketClose"])
  watch(OurRoom.prototype, event, () => meter("event"));
watch(OurRoom.prototype, "webSocketMessage", () => meter("message"));

let watching = false;

/** Rooms and tournaments have the same allowance. */
function woken(state: DurableObjectState): DurableObjectState {
  const { storage } = state;
  if (!watching) {
    watch<SqlStorageCursor<never>>(storage.sql, "exec", (it) => meter("room", it.rowsWritten));
    for (const method of ["setAlarm", "deleteAlarm"]) watch(storage, method, () => meter("alarm"));
    for (const method of ["put", "deleteAll"]) watch(storage, method, () => meter("room"));
  }
  watching = true;
  meter("wake");
  return state;
}

export class Room extends OurRoom {
  constructor(state: DurableObjectState, env: unknown) {
    super(woken(state), env);
  }
}

export class Tournament extends OurTournament {
  constructor(state: DurableObjectState, env: unknown) {
    super(woken(state), env);
  }
}

export const Hall: typeof OurHall = OurHall;
export default site;
