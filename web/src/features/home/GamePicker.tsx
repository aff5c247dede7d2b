import { t as site } from "../../i18n/site";
import { stored } from "../../lib/storage";
import type { GameKind } from "../../protocol";
import { Card } from "../../ui/Card";
import { t } from "./texts";

const hands: Record<GameKind, Array<string | null>> = {
  "indian-poker": [null, "10H"],
  blackjack: ["AS", "KD"],
};

/** The game that the main page's buttons are about. */
export const chosenGame = stored<GameKind>("game", "indian-poker", (game) =>
  Object.hasOwn(hands, String(game)),
);

export function GamePicker() {
  return (
    <fieldset class="game-picker">
      <legend class="visually-hidden">{t.game}</legend>
      {(Object.keys(hands) as GameKind[]).map((game) => (
        <label key={game} class={`game-tile ${game}`}>
          <input
            type="radio"
            name="game"
            class="covering"
            checked={chosenGame.value === game}
            onChange={() => {
              chosenGame.value = game;
            }}
          />
          <span class="game-hand" aria-hidden="true">
            {hands[game].map((card) => (
              <Card key={card} card={card} bold={game === "indian-poker"} />
            ))}
          </span>
          <span class="game-words">
            <b>{site.games[game]}</b> <span>{t.pitches[game]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
