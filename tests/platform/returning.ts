// Players who come back to a site that was loaded from a fixture.

import type { Client } from "../support/client.ts";
import type { Server } from "../support/server.ts";

export type Cookies = Record<string, string>;

export const cookiesOf = ({ cookies }: Client): Cookies => Object.fromEntries(cookies);

export function returning(server: Server, cookies: Cookies): Client {
  const client = server.client();
  for (const [name, value] of Object.entries(cookies)) client.cookies.set(name, value);
  return client;
}

/** Loading moves them to the present. */
export function withoutTimes(record: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(record), (_, value) => (value > 1e9 ? undefined : value));
}
