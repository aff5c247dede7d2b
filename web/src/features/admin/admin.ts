import { signal } from "@preact/signals";
import { api } from "../../lib/api";
import type { ModeratedAccount } from "../../protocol";

/** Kept in memory alone. */
export const token = signal("");

/** The latest word on each account that was acted on, since one can head several reports. */
export const changedAccounts = signal<Record<string, ModeratedAccount>>({});

export function admin<T>(method: Parameters<typeof api>[0], path: string, body?: object) {
  // A header holds only ASCII, as every real token is.
  const secret = token.value.trim().replace(/[^!-~]/g, "?");
  return api<T>(method, `/api/admin/${path}`, body, { Authorization: `Bearer ${secret}` });
}
