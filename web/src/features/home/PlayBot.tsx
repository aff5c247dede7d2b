import { chosenGame } from "../../games/catalog";
import { t as site } from "../../i18n/site";
import { botLevel } from "../../room/lobby/botLevel";
import { playBot } from "../../room/open";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { t } from "./texts";

export function PlayBot() {
  const task = useTask();
  const play = () => playBot(chosenGame.value);
  return (
    <>
      <Button kind="primary" icon="bot" busy={task.busy} onClick={() => task.run(play)}>
        {site.playBot}
      </Button>
      <Choice
        label={t.botLevel}
        hideLabel
        options={site.botLevels}
        value={botLevel.value}
        onChange={(level) => {
          botLevel.value = level;
        }}
      />
      <Notice tone="error">{task.error}</Notice>
    </>
  );
}
