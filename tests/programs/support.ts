import type { Client, Server } from "../support/index.ts";

/** A new token of this account's, and a client that has nothing else. */
export async function programOf(server: Server, owner: Client) {
  const { id, token } = (await owner.request("POST", "/api/me/tokens")).json;
  return { id, token, program: server.client({ Authorization: `Bearer ${token}` }) };
}
