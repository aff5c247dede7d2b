import { useEffect } from "preact/hooks";
import { Gate } from "../features/account/Gate";
import { SocialLinks } from "../features/social/links";
import { explain } from "../i18n/refusals";
import { t } from "../i18n/site";
import { isRefused } from "../lib/api";
import { address, match } from "../lib/router";
import { loadSession, me, sessionError } from "../lib/session";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { FooterLinks, Page } from "../ui/Page";
import { Toasts, toast } from "../ui/Toasts";
import { SignIn } from "./home";
import { routes } from "./routes";

const Banned = lazy(async () => (await import("../features/account/Banned")).Banned);

export function App() {
  useEffect(announceAnotherAccount, []);
  return (
    <FooterLinks.Provider value={<SocialLinks />}>
      {me.value === undefined ? (
        <Starting />
      ) : (
        <Gate>
          <CurrentPage />
        </Gate>
      )}
      <Toasts />
    </FooterLinks.Provider>
  );
}

/** Only another tab can put one account straight in another's place. */
function announceAnotherAccount(): () => void {
  let shown = me.peek();
  return me.subscribe((now) => {
    if (shown && now?.onboarded && now.id !== shown.id) toast(t.nowSignedInAs(now.nickname));
    shown = now;
  });
}

function CurrentPage() {
  const path = address.value.pathname;
  for (const route of routes) {
    const params = match(route.path, path);
    if (!params) continue;
    if (route.signedIn && !me.value) return <SignIn code={params.code} />;
    // Nothing begun as one account, such as a question about deleting it, may pass to the next.
    return <route.Page key={route.signedIn ? `${me.value?.id}${path}` : path} params={params} />;
  }
  return (
    <Page title={t.noSuchPage} narrow>
      <a href="/">{t.toMainPage}</a>
    </Page>
  );
}

function Starting() {
  const retry = (): void => {
    sessionError.value = null;
    void loadSession();
  };
  if (sessionError.value === null) return null;
  if (isRefused(sessionError.value, "banned")) return <Banned />;
  return (
    <Page title={t.unreachable} narrow>
      <Notice tone="error">{explain(sessionError.value)}</Notice>
      <Button onClick={retry}>{t.retry}</Button>
    </Page>
  );
}
