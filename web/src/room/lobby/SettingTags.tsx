import "./settingTags.css";
import { gameName } from "../../games/catalog";
import { houseRulesOn, numberTags } from "../../games/options";
import { t as site } from "../../i18n/site";
import type { Table } from "../../protocol";
import { HouseRuleTag } from "./HouseRuleTag";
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
