import "./ladder.css";
import { useSignal } from "@preact/signals";
import { games } from "../../games";
import { bare, Name, plain, say } from "../../i18n/names";
import { t as site } from "../../i18n/site";
import { api } from "../../lib/api";
import { type Character, LADDER, type Rung } from "../../protocol";
import { challenge, duelRules } from "../../room/open";
import type { RuleWords } from "../../table/game";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { Notice } from "../../ui/Notice";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";
import { nameOf, pictureOf } from "./character";
import { t } from "./texts";

const PATH = "/api/ladder";
const Won = lazy(async () => (await import("./Won")).Won);

/** "Play a bot", with the characters to choose from. The button works before they have come. */
export function Ladder() {
  const { value: rungs = [] } = useLoaded(PATH, () => api<Rung[]>("GET", PATH));
  const picked = useSignal<Character | undefined>(undefined);
  const { tv, holdem } = duelRules;
  const task = useTask();
  const chosen =
    rungs.find((rung) => rung.character === picked.value) ?? rungs.findLast((rung) => rung.open);
  return (
    <>
      <fieldset class="ladder">
        <legend class="visually-hidden">{t.opponent}</legend>
        {rungs.map((rung) => (
          <Portrait
            key={rung.character}
            rung={rung}
            checked={rung === chosen}
            pick={() => (picked.value = rung.character)}
          />
        ))}
      </fieldset>
      <p class="ladder-about">{chosen && <About rung={chosen} />}</p>
      <Button
        kind="primary"
        icon="bot"
        busy={task.busy}
        onClick={() => task.run(() => challenge(picked.value))}
      >
        {site.playBot}
      </Button>
      <div class="stack">
        <Switch
          label={t.tvRules}
          hint={t.tvRulesHint(holdem.value)}
          checked={tv.value}
          onChange={(on) => (tv.value = on)}
        />
        <Switch
          {...(games[LADDER.game].texts.houseRules.holdem as RuleWords)}
          checked={holdem.value}
          onChange={(on) => (holdem.value = on)}
        />
      </div>
      <Notice tone="error">{task.error}</Notice>
    </>
  );
}

function Portrait({ rung, checked, pick }: { rung: Rung; checked: boolean; pick(): void }) {
  const { character, open, stars } = rung;
  const label = say`${nameOf(character)}, ${open ? t.stars(stars.length) : t.locked}`;
  return (
    <label title={plain(label)}>
      <input
        type="radio"
        name="character"
        class="covering"
        aria-label={bare(label)}
        checked={checked}
        disabled={!open}
        onChange={pick}
      />
      <Avatar src={pictureOf(character)} />
      {open ? (
        <b aria-hidden="true">{"★".repeat(stars.length).padEnd(3, "☆")}</b>
      ) : (
        <Icon name="lock" />
      )}
    </label>
  );
}

function About({ rung }: { rung: Rung }) {
  const { character, beaten } = rung;
  return (
    <>
      <b>
        <Name of={nameOf(character)} />
      </b>{" "}
      · {t.styles[character]}{" "}
      <span class="field-note">{beaten ? <Won {...rung} /> : t.findTheTell}</span>
    </>
  );
}
