import { t } from "../i18n/site";
import { Icon } from "./Icon";

const SHIELD = "M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM12 11v5M12 8v.01";

/** In a tab of its own, so that reading it costs nobody their seat. */
export function PrivacyLink({ iconOnly }: { iconOnly?: boolean }) {
  const asButton = { class: "button quiet icon-only", "aria-label": t.privacy, title: t.privacy };
  return (
    <a href="/privacy" target="_blank" rel="noopener" {...(iconOnly && asButton)}>
      {iconOnly ? <Icon path={SHIELD} /> : t.privacy}
    </a>
  );
}
