import "./learn.css";
import { useSignal } from "@preact/signals";
import { allGames, chosenGame, hasTile } from "../../games/catalog";
import { Rules } from "../../games/parts";
import { t as site } from "../../i18n/site";
import { me } from "../../lib/session";
import type { GameKind } from "../../protocol";
import { Choice } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { EveningRules } from "./EveningRules";
import { GuideButton } from "./GuideButton";
import { TournamentRules } from "./TournamentRules";

export function RulesPage() {
  const shown = useSignal(chosenGame.value);
  const game = shown.value;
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
            shown.value = game;
            if (hasTile(game)) chosenGame.value = game;
          }}
        />
        <Rules game={game} />
        {me.value && <GuideButton key={game} game={game} />}
        <EveningRules />
        <TournamentRules />
      </div>
    </Page>
  );
}
