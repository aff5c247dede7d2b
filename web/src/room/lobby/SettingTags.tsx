import "./settingTags.css";
import { useSignal } from "@preact/signals";
import { gameName } from "../../games/catalog";
import { type HouseRule, houseRulesOn, numberTags } from "../../games/options";
import { t as site } from "../../i18n/site";
import type { Table } from "../../protocol";
import { useLive } from "../../table/live";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";

/** What the host chose, at a glance. */
export function SettingTags({ table }: { table: Table }) {
  const { settings, rated, in_person } = table.room;
  const plain = [
    in_person && site.inPerson,
    // The top bar names the game, unless it has the room's name to show.
    settings.name && gameName(table.game),
    ...numberTags(settings),
    settings.listed && t.listed,
    settings.spectators && t.spectators,
    rated && t.rated,
  ];
  return (
    <ul class="tags plain-list" aria-label={t.settings}>
      {plain.map((text) => text && <li key={text}>{text}</li>)}
      {houseRulesOn(settings).map((rule) => (
        <HouseRuleTag key={rule.name} rule={rule} />
      ))}
    </ul>
  );
}

export function HouseRuleTag({ rule: { label, hint } }: { rule: HouseRule }) {
  const explaining = useSignal(false);
  if (useLive()?.openMenu === null) return <li class="house-rule">{label}</li>;
  return (
    <li class="house-rule">
      <button
        type="button"
        title={hint}
        aria-haspopup="dialog"
        onClick={() => (explaining.value = true)}
      >
        {label}
        <Icon name="info" />
      </button>
      {explaining.value && (
        <Dialog title={label} onClose={() => (explaining.value = false)}>
          <p>{hint}</p>
        </Dialog>
      )}
    </li>
  );
}
