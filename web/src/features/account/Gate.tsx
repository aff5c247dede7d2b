import type { ComponentChildren } from "preact";
import { me } from "../../lib/session";
import { lazy } from "../../ui/lazy";

const Onboarding = lazy(async () => (await import("./Onboarding")).Onboarding);

/** Holds a new account at onboarding. The address stays, so the page it names opens afterwards. */
export function Gate({ children }: { children: ComponentChildren }) {
  return me.value && !me.value.onboarded ? <Onboarding /> : children;
}
