import { api } from "../../lib/api";
import type { Account } from "../../protocol";
import { type Loaded, useLoaded } from "../../ui/useLoaded";

export function useAccount(): Loaded<Account> {
  return useLoaded("", () => api<Account>("GET", "/api/me/account"));
}
