// The site's Worker, with each trip to D1 and each call to a room recorded, and faults on request.

import { env } from "cloudflare:workers";
import Site from "site";

export * from "site";

const seen = { trips: [], rooms: [], written: [] };
let faults = [];

/** Applies the first fault that matches what is being asked, and otherwise does `go`. */
async function suffer(asked, go) {
  const fault = faults.find(
    ({ match, times }) => times !== 0 && new RegExp(match, "s").test(asked),
  );
  if (!fault) return go();
  if (fault.times) fault.times--;
  if (fault.delayMs) await scheduler.wait(fault.delayMs);
  if (!fault.error) return go();
  if (fault.afterwards) await go();
  throw new Error(fault.error);
}

function wrap(object, method, around) {
  const prototype = Object.getPrototypeOf(object);
  const original = prototype[method];
  prototype[method] = function (...args) {
    return around(() => original.apply(this, args), this, ...args);
  };
}

async function trip(go, statements) {
  const sql = statements.map(({ statement }) => statement).join(";\n");
  seen.trips.push(sql);
  const answer = await suffer(sql, go);
  seen.written.push(...[answer].flat().map((it) => it?.meta?.rows_written ?? 0));
  return answer;
}

wrap(env.DB, "batch", (go, _, statements) => trip(go, statements));
for (const method of ["first", "run", "all", "raw"]) {
  wrap(env.DB.prepare("SELECT 1"), method, (go, statement) => trip(go, [statement]));
}
wrap(env.ROOMS, "get", (go, _, id, options) => {
  const stub = go();
  if (String(id) === String(env.HALL.idFromName(id.name ?? ""))) return stub;
  seen.rooms.push({ id: String(id), hint: options?.locationHint });
  const fetch = stub.fetch.bind(stub);
  stub.fetch = (...args) => suffer("a call to a room", () => fetch(...args));
  return stub;
});

// workers-rs panics if this throws.
globalThis.Headers = new Proxy(Headers, {
  construct(target, args) {
    if (faults.some(({ match }) => match === "a panic")) throw new Error("on request");
    return new target(...args);
  },
});

export default {
  async fetch(request, bindings, context) {
    if (!request.url.endsWith("/api/watched")) return Site.fetch(request, bindings, context);
    if (request.method === "PUT") faults = await request.json();
    const rowsWritten = seen.written.splice(0).reduce((sum, rows) => sum + rows, 0);
    return Response.json({ trips: seen.trips.splice(0), rooms: seen.rooms.splice(0), rowsWritten });
  },
};
