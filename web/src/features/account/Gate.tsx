import type { ComponentChildren } from "preact";
import { address } from "../../lib/router";
import { me } from "../../lib/session";
import { lazy } from "../../ui/lazy";

const Onboarding = lazy(async () => (await import("./Onboarding")).Onboarding);

/** Holds a new account at onboarding. The address stays, so the page it names opens afterwards. */
export function Gate({ children }: { children: ComponentChildren }) {
  const isHeld = me.value && !me.value.onboarded && address.value.pathname !== "/privacy";
  return isHeld ? <Onboarding /> : children;
}
