import type { Refusal } from "../protocol";
import { takeReply } from "./early";

const TIMEOUT_MS = 20_000;
const DAY_SECONDS = 86_400;

/** The server said no. Word it, or anything else that `api` throws, with `explain`. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export function isRefused(error: unknown, code: Refusal["code"]): boolean {
  return error instanceof Refused && error.refusal.code === code;
}

/** Each means that the account is no longer as the page shows it. */
const OF_THE_ACCOUNT: Refusal["code"][] = [
  "not_signed_in",
  "wrong_account",
  "banned",
  "onboarding_needed",
];

export const concernsAccount = ({ code }: Refusal): boolean => OF_THE_ACCOUNT.includes(code);

/** Filled in by `session.ts`, which itself calls the server. */
export const account = {
  /** Whom the page shows. Tabs share a cookie, so each request says whom it is for. */
  shown: (): string | undefined => undefined,
  doubt: (): void => {},
};

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Calls the server. `body` goes as JSON, or as it is when it is a Blob. */
export async function api<T>(
  method: Method,
  path: string,
  body?: unknown,
  extraHeaders: Record<string, string> = {},
): Promise<T> {
  const asksWho = method === "GET" && path === "/api/me";
  const shown = asksWho ? undefined : account.shown();
  const headers = { ...extraHeaders, ...(shown && { "Facecard-Account": shown }) };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const request: RequestInit = { method, headers, signal };
  if (body instanceof Blob) {
    request.body = body;
  } else if (body !== undefined) {
    request.body = JSON.stringify(body);
    request.headers = { ...headers, "Content-Type": "application/json" };
  }
  const begun = method === "GET" && takeReply(path);
  const response = await (begun ? Promise.race([begun, abortOf(signal)]) : fetch(path, request));
  const home = response.headers.get("Facecard-Origin");
  // Only the site's own address can sign in or write.
  if (home && home !== location.origin) {
    location.replace(home + location.pathname + location.search + location.hash);
    return new Promise(() => {});
  }
  const text = await response.text();
  if (response.ok) return (text ? JSON.parse(text) : undefined) as T;
  const refusal = refusalIn(text) ?? refusalOf(response);
  if (!asksWho && concernsAccount(refusal)) account.doubt();
  throw new Refused(refusal);
}

const abortOf = (signal: AbortSignal): Promise<never> =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** A proxy in between may answer with a page of its own. */
function refusalIn(text: string): Refusal | undefined {
  try {
    return (JSON.parse(text) as { error?: Refusal }).error;
  } catch {
    return undefined;
  }
}

/** Once the day's requests have run out, Cloudflare answers each with a 429 until midnight UTC. */
function refusalOf({ status }: Response): Refusal {
  const message = `HTTP ${status}`;
  if (status !== 429) return { code: "unavailable", message };
  const until = Math.ceil(Date.now() / 1000 / DAY_SECONDS) * DAY_SECONDS;
  return { code: "site_full", field: "requests", until, message };
}
