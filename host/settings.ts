// Turns the environment of a self-hosted site into the Worker's settings.

import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { portFrom } from "./ports.ts";
import { config } from "./runtime.ts";

export type Vars = Record<string, string>;

const HOST_NAME = /^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)*[a-z]([a-z0-9-]*[a-z0-9])?$/i;

export function switchFrom(name: string): boolean {
  const text = process.env[name]?.trim().toLowerCase() || "false";
  if (!["true", "1", "false", "0"].includes(text)) {
    throw new Error(`The setting ${name} must be true or false.`);
  }
  return text === "true" || text === "1";
}

/** The Worker's settings: what the operator set, over what follows from DOMAIN. */
export function workerVars(shared: string): Vars {
  const given: Vars = {};
  for (const [name, value] of Object.entries(process.env)) {
    if (value?.trim()) given[name] = value;
  }
  const { DOMAIN: domain, LOCAL_ISSUER: _, ...vars } = given;
  if (domain) return { ...publicVars(domain, shared, vars), ...vars };
  // Anyone can sign in as anyone at the local issuer, so a site with a public address has none.
  if (vars.PUBLIC_URL) return { STUN_URLS: config.vars.STUN_URLS ?? "", ...vars };
  return { ...vars, LOCAL_ISSUER: `http://127.0.0.1:${portFrom("ISSUER_PORT", 8788)}` };
}

function publicVars(domain: string, shared: string, given: Vars): Vars {
  if (!HOST_NAME.test(domain)) {
    throw new Error("The setting DOMAIN must be a name alone, such as cards.example.com.");
  }
  const relay = `${domain}:${portFrom("TURN_PORT", 3478)}`;
  const secret = keepTurnSecret(shared, given.TURN_SECRET);
  const ownRelay = {
    TURN_URLS: `turn:${relay}?transport=udp,turn:${relay}?transport=tcp`,
    TURN_SECRET: secret,
  };
  return {
    PUBLIC_URL: new URL(`https://${domain}:${portFrom("HTTPS_PORT", 443)}`).origin,
    STUN_URLS: `stun:${relay}`,
    ...(given.CLOUDFLARE_TURN_KEY_ID ? {} : ownRelay),
  };
}

/** Made once and left where coturn reads it. */
function keepTurnSecret(shared: string, chosen: string | undefined): string {
  const file = join(shared, "turn-secret");
  const kept = existsSync(file) ? readFileSync(file, "utf8") : "";
  const secret = chosen?.trim() || kept || randomBytes(32).toString("hex");
  if (secret !== kept) writeFileSync(file, secret, { mode: 0o600 });
  return secret;
}
