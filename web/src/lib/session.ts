import { batch, signal } from "@preact/signals";
import type { Me } from "../protocol";
import { account, api, isRefused, Refused } from "./api";
import { dropSocket } from "./early";
import { lastRoom } from "./lastRoom";
import { here } from "./mask";

/** Who is signed in: undefined until the server has answered and during a ban, null for nobody. */
export const me = signal<Me | null | undefined>(undefined);

/** Why the server could not say who is signed in. */
export const sessionError = signal<unknown>(null);

let latestAsk = 0;

export async function loadSession(): Promise<void> {
  const [ask, before] = [++latestAsk, me.peek()];
  let now = before;
  let failure: unknown = null;
  try {
    now = await api<Me>("GET", "/api/me");
  } catch (error) {
    if (isRefused(error, "not_signed_in")) now = null;
    else failure = error;
    if (isRefused(error, "banned")) now = undefined;
    else if (now === undefined) now = playerOfThisRoom();
  }
  if (now === null) lastRoom.value = null;
  if (!now?.onboarded) dropSocket();
  // The page has learnt better while this was on its way.
  if (ask !== latestAsk || me.peek() !== before) return;
  batch(() => {
    sessionError.value = failure;
    if (JSON.stringify(now) !== JSON.stringify(before)) me.value = now;
  });
}

/** A game goes on while the site cannot say who is signed in, and its room knows its own players. */
function playerOfThisRoom(): Me | undefined {
  const last = lastRoom.peek();
  if (!last?.me || here().pathname !== `/r/${last.code}`) return undefined;
  // Up to 0.1.1, a nickname was stored between two invisible marks.
  return { ...last.me, nickname: last.me.nickname.replace(/[\u2068\u2069]/g, "") };
}

/** Keeps the page true to what happens to its account in other tabs and on other devices. */
export function followSession(): void {
  account.shown = () => (me.peek() === null ? "none" : me.peek()?.id);
  account.doubt = () => void loadSession();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && latestAsk > 0) account.doubt();
  });

  const tabs = new BroadcastChannel("session");
  let told: string | undefined;
  me.subscribe((now) => {
    const state = JSON.stringify(now);
    if (state !== undefined && state !== told) tabs.postMessage(state);
    told = state;
  });
  tabs.onmessage = ({ data }) => data === told || account.doubt();
}

/** Asks who is signed in, unless the page has asked already. */
export function needSession(): void {
  if (latestAsk === 0) void loadSession();
}

export const blocksCookies = (error: unknown): boolean =>
  error instanceof Refused && error.refusal.field === "cookies";

/** The server takes the nickname only once a cookie of its own has come back. */
export async function signInAsGuest(nickname: string): Promise<void> {
  const claim = () => api<Me>("POST", "/api/guest", { nickname }, { "Facecard-Probe": "1" });
  me.value = await claim().catch(async (error: unknown) => {
    if (!blocksCookies(error)) throw error;
    // It may have expired, or been set before cookies were allowed.
    await api("GET", "/api/auth/providers");
    return claim();
  });
}
