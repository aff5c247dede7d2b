import "./privacy.css";
import { t as site } from "../../i18n/site";
import { api } from "../../lib/api";
import { contactLink } from "../../lib/brand";
import type { SiteFacts } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { type Line, t } from "./texts";

export function PrivacyPage() {
  const facts = useLoaded("site", () => api<SiteFacts>("GET", "/api/site"));
  return (
    <Page title={site.privacy}>
      <LoadError of={facts} />
      {facts.value && <Policy facts={facts.value} />}
    </Page>
  );
}

function Policy({ facts }: { facts: SiteFacts }) {
  const link = facts.contact && contactLink(facts.contact);
  return (
    <div class="stack privacy">
      <p>{t.summary(facts)}</p>
      <section class="panel">
        <h2>{t.storedTitle}</h2>
        <dl>
          {t.stored(facts).map(
            (row) =>
              row && (
                <div key={row[0]}>
                  <dt>{row[0]}</dt>
                  <dd class="muted">{row[1]}</dd>
                </div>
              ),
          )}
        </dl>
      </section>
      <Section title={t.addressTitle} lines={t.address(facts)} />
      <Section title={t.videoTitle} lines={t.video(facts)} />
      <Section title={t.othersTitle} lines={t.others} />
      <Section title={t.choicesTitle} lines={t.choices} />
      <section class="panel">
        <h2>{site.contact}</h2>
        <p>{link ? <a href={link}>{facts.contact}</a> : (facts.contact ?? t.noContact)}</p>
      </section>
    </div>
  );
}

function Section({ title, lines }: { title: string; lines: Line[] }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>
    </section>
  );
}
