import { t as site } from "../../i18n/site";
import { me } from "../../lib/session";
import { Choice } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { chosenGame } from "../home/GamePicker";
import { GuideButton } from "./GuideButton";
import { Rules } from "./Rules";

export function RulesPage() {
  const game = chosenGame.value;
  return (
    <Page title={site.rules}>
      <div class="stack rules-page">
        <Choice
          label={site.rules}
          hideLabel
          options={site.games}
          value={game}
          onChange={(game) => {
            chosenGame.value = game;
          }}
        />
        <Rules game={game} />
        {me.value && game === "indian-poker" && <GuideButton />}
      </div>
    </Page>
  );
}
