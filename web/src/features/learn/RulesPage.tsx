import "./learn.css";
import { allGames, chosenGame } from "../../games/catalog";
import { Rules } from "../../games/parts";
import { t as site } from "../../i18n/site";
import { me } from "../../lib/session";
import type { GameKind } from "../../protocol";
import { Choice } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { GuideButton } from "./GuideButton";

export function RulesPage() {
  const game = chosenGame.value;
  const names = allGames.map(({ kind, texts }) => [kind, texts.name]);
  return (
    <Page title={site.rules}>
      <div class="stack rules-page">
        <Choice
          label={site.rules}
          hideLabel
          options={Object.fromEntries(names) as Record<GameKind, string>}
          value={game}
          onChange={(game) => {
            chosenGame.value = game;
          }}
        />
        <Rules game={game} />
        {me.value && <GuideButton key={game} game={game} />}
      </div>
    </Page>
  );
}
