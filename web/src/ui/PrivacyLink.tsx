import { t } from "../i18n/site";

/** In a tab of its own, so that reading it costs nobody their seat. */
export function PrivacyLink() {
  return (
    <a href="/privacy" target="_blank" rel="noopener">
      {t.privacy}
    </a>
  );
}
