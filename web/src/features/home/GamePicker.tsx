import { chosenGame, tiledGames } from "../../games/catalog";
import { Card } from "../../ui/Card";
import { t } from "./texts";

export function GamePicker() {
  return (
    <fieldset class="game-picker">
      <legend class="visually-hidden">{t.game}</legend>
      {tiledGames.map(({ kind, texts, tile }) => (
        <label key={kind} class="game-tile" style={{ "--cloth": tile.cloth }}>
          <input
            type="radio"
            name="game"
            class="covering"
            checked={chosenGame.value === kind}
            onChange={() => {
              chosenGame.value = kind;
            }}
          />
          <span class="game-hand" aria-hidden="true">
            {tile.cards.map((card) => (
              <Card key={card} card={card} bold={tile.bold} />
            ))}
          </span>
          <b>{texts.name}</b>
        </label>
      ))}
    </fieldset>
  );
}
