// A whole site that also lends its D1 and its objects to a Worker in another process.

import * as site from "site";

export const { Room, Hall, Tournament = class {} } = { ...site };

/** What the runtime's own D1 client sends: one statement, or a batch. */
async function query(database, asked) {
  const statements = [asked].flat().map(({ sql, params }) => database.prepare(sql).bind(...params));
  const answers = await database
    .batch(statements)
    .catch(({ message }) => [{ success: false, error: message }]);
  return Response.json(Array.isArray(asked) ? answers : answers[0]);
}

export default {
  async fetch(request, env, context) {
    if (request.url.endsWith("/api/backing")) return query(env.DB, await request.json());
    const [, binding, id, address] = /\/api\/backing\/(\w+)\/(\w+)\/(.*)/.exec(request.url) ?? [];
    const objects = env[binding];
    if (!objects) return site.default.fetch(request, env, context);
    return objects.get(objects.idFromString(id)).fetch(decodeURIComponent(address), request);
  },
};
