import "./providers.css";
import { signal } from "@preact/signals";
import { defineTexts } from "../../i18n";
import { api } from "../../lib/api";
import { address } from "../../lib/router";
import type { SignInOptions } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";

/** The ways in that the operator allows; null until the server has said. */
export const signInOptions = signal<SignInOptions | null>(null);

export function inKorean(provider: string): string {
  return provider === "Kakao" ? "카카오" : provider;
}

const t = defineTexts(
  { or: "or", continueWith: (name: string) => `Continue with ${name}` },
  { or: "또는", continueWith: (name) => `${inKorean(name)} 계정으로 계속하기` },
);

/** The buttons as they stand under the guest form. */
export function OtherWaysIn() {
  const options = signInOptions.value;
  return (
    <>
      {options?.guests && options.providers.length > 0 && <p class="providers-or">{t.or}</p>}
      <ProviderButtons />
    </>
  );
}

/** `next` is the page to come back to; by default, this one. */
export function ProviderButtons({ next }: { next?: string }) {
  const loading = useLoaded("", async () => {
    signInOptions.value ??= await api<SignInOptions>("GET", "/api/auth/providers");
  });
  const options = signInOptions.value;
  if (!options?.providers.length) return <LoadError of={loading} />;
  const query = new URLSearchParams({
    next: next ?? address.value.pathname + address.value.search,
  });
  return (
    <div class="providers">
      {options.providers.map(({ id, name }) => (
        <a key={id} class={`button provider-${id}`} href={`/api/auth/${id}?${query}`}>
          {t.continueWith(name)}
        </a>
      ))}
    </div>
  );
}
