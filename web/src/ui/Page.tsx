import "./page.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Name, type Words } from "../i18n/names";
import { t } from "../i18n/site";
import { brand, contactLink } from "../lib/brand";
import { me } from "../lib/session";
import { Avatar } from "./Avatar";
import { LanguageSwitch } from "./LanguageSwitch";
import { useTitle } from "./useTitle";

/** The links that follow "Rules" in every page's footer. */
export const FooterLinks = createContext<ComponentChildren>(null);

interface Props {
  /** The heading, and the tab's name. A page without one brings its own `h1`. */
  title?: Words;
  narrow?: boolean;
  children?: ComponentChildren;
}

/** The header, footer and heading of every page but a room. */
export function Page({ title, narrow, children }: Props) {
  const main = useRef<HTMLElement>(null);
  const footerLinks = useContext(FooterLinks);
  useTitle(title);
  // A screen reader is told of a new page only by a move of the focus.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="page">
      <header class="page-header">
        <a class="brand" href="/">
          <img class="logo" src={brand.logo} alt="" width="32" height="32" />
          <bdi>{brand.name}</bdi>
        </a>
        <div class="page-visitor">
          <LanguageSwitch />
          <Identity />
        </div>
      </header>
      <main ref={main} tabIndex={-1} class={narrow ? "page-main narrow" : "page-main"}>
        {title && <h1>{title}</h1>}
        {children}
      </main>
      <footer class="page-footer">
        <nav>
          <a href="/rules">{t.rules}</a>
          {footerLinks}
          <a href="/privacy">{t.privacy}</a>
          {brand.contact && <a href={contactLink(brand.contact) ?? "/privacy"}>{t.contact}</a>}
        </nav>
        <p>{t.playMoney}</p>
      </footer>
    </div>
  );
}

function Identity() {
  if (!me.value?.onboarded) return null;
  return (
    <a class="identity" href="/account">
      <Avatar src={me.value.avatar} />
      <Name of={me.value} />
    </a>
  );
}
