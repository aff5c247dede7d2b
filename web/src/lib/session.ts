import { signal } from "@preact/signals";
import type { Me } from "../protocol";
import { api, isRefused } from "./api";

/** Who is signed in: undefined until the server has answered, null for nobody. */
export const me = signal<Me | null | undefined>(undefined);

/** Why the server could not say who is signed in. */
export const sessionError = signal<unknown>(null);

export async function loadSession(): Promise<void> {
  sessionError.value = null;
  try {
    me.value = await api<Me>("GET", "/api/me");
  } catch (error) {
    if (isRefused(error, "not_signed_in")) me.value = null;
    else sessionError.value = error;
  }
}

export async function signInAsGuest(nickname: string): Promise<void> {
  me.value = await api<Me>("POST", "/api/guest", { nickname });
}
