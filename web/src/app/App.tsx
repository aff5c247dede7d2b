import { useEffect } from "preact/hooks";
import { SocialLinks } from "../features/social/links";
import { t } from "../i18n/site";
import { isRefused } from "../lib/api";
import { address, match } from "../lib/router";
import { me, needSession, sessionError } from "../lib/session";
import { lazy } from "../ui/lazy";
import { FooterLinks, Page } from "../ui/Page";
import { Toasts, toast } from "../ui/Toasts";
import { routes } from "./routes";

const Banned = lazy(async () => (await import("../features/account/Banned")).Banned);
const Onboarding = lazy(async () => (await import("../features/account/Onboarding")).Onboarding);
const SignIn = lazy(async () => (await import("./signIn")).SignIn);
const Unreachable = lazy(async () => (await import("./Unreachable")).Unreachable);

const routeOf = (path: string) =>
  routes.map((it) => ({ ...it, params: match(it.path, path) })).find(({ params }) => params);

export function App() {
  useEffect(announceAnotherAccount, []);
  const path = address.value.pathname;
  const route = routeOf(path);
  if (route?.params && route.sessionless) return <route.Page key={path} params={route.params} />;
  return (
    <FooterLinks.Provider value={<SocialLinks />}>
      {/* Nothing begun as one account, such as a question about deleting it, may pass to the next. */}
      <Screen key={me.value?.id} />
      <Toasts />
    </FooterLinks.Provider>
  );
}

/** Only another tab can put one account straight in another's place. */
function announceAnotherAccount(): () => void {
  let shown = me.peek();
  return me.subscribe((now) => {
    if (shown && now && now.id !== shown.id) {
      toast(now.onboarded ? t.nowSignedInAs(now) : t.nowAnotherAccount);
    }
    shown = now;
  });
}

/** A ban or a missing nickname holds back most pages. The address stays, so its page opens afterwards. */
function Screen() {
  useEffect(needSession, []);
  const path = address.value.pathname;
  const route = routeOf(path);
  const isBanned = me.value === undefined && isRefused(sessionError.value, "banned");
  if (me.value === undefined && !isBanned)
    return sessionError.value === null ? null : <Unreachable />;
  if (isBanned && !route?.forAnyone) return <Banned />;
  if (me.value?.onboarded === false && !route?.forAnyone) return <Onboarding />;
  if (!route?.params) return <NoSuchPage />;
  if (route.signedIn && !me.value) return <SignIn code={route.params.code} />;
  return <route.Page key={path} params={route.params} />;
}

function NoSuchPage() {
  return (
    <Page title={t.noSuchPage} narrow>
      <a href="/">{t.toMainPage}</a>
    </Page>
  );
}
