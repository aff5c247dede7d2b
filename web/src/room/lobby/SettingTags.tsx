import { t as settingTexts } from "../../features/home/settingTexts";
import { t as site } from "../../i18n/site";
import type { HouseRules, Table } from "../../protocol";
import { t } from "./texts";

/** What the host chose, at a glance. */
export function SettingTags({ table }: { table: Table }) {
  const { settings, rated } = table.room;
  const rules = Object.keys(settings.house_rules) as Array<keyof HouseRules>;
  const plain = [
    t.turnTime(settings.turn_seconds),
    site.chips(settings.chips),
    settings.game === "blackjack" && t.hands(settings.hands),
    settings.listed && t.listed,
    settings.spectators && t.spectators,
    rated && t.rated,
  ];
  return (
    <ul class="tags plain-list" aria-label={t.settings}>
      {plain.map((text) => text && <li key={text}>{text}</li>)}
      {rules.map(
        (rule) =>
          settings.house_rules[rule] && (
            <li key={rule} class="house-rule" title={settingTexts.ruleHints[rule]}>
              {settingTexts.rules[rule]}
            </li>
          ),
      )}
    </ul>
  );
}
