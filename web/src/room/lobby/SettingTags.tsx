import { houseRulesOn, numberTags } from "../../games/options";
import type { Table } from "../../protocol";
import { t } from "./texts";

/** What the host chose, at a glance. */
export function SettingTags({ table }: { table: Table }) {
  const { settings, rated } = table.room;
  const plain = [
    ...numberTags(settings),
    settings.listed && t.listed,
    settings.spectators && t.spectators,
    rated && t.rated,
  ];
  return (
    <ul class="tags plain-list" aria-label={t.settings}>
      {plain.map((text) => text && <li key={text}>{text}</li>)}
      {houseRulesOn(settings).map(({ name, label, hint }) => (
        <li key={name} class="house-rule" title={hint}>
          {label}
        </li>
      ))}
    </ul>
  );
}
