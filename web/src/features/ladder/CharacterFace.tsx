import "../../table/face.css";
import "./face.css";
import { bare } from "../../i18n/names";
import type { Character, Table } from "../../protocol";
import type { TileProps } from "../../room/store/slots";
import { useDrawing } from "../../table/drawing";
import { dialledOn } from "../../table/useDial";
import { nameOf, pictureOf } from "./character";
import { t } from "./duelTexts";
import { moodOf, remarkOf, stanceOf } from "./mood";
import { t as won } from "./Won";

interface Props extends TileProps {
  table: Table;
  character: Character;
}

/** Fills a character's tile with its moving face, and what it says. */
export function CharacterFace({ room, table, character, picture, card }: Props) {
  const scene = room.stage.scene.value;
  const mood = moodOf(table, scene);
  const stance = stanceOf(table, room.yourTurn.value === null ? null : dialledOn(table));
  const remark = remarkOf(table, mood, stance, t.talk[character]);
  const inRound = table.phase === "playing" && !scene;
  const face = t.face(nameOf(character), { ...won.does, ...t.moods }[mood]);
  return (
    <>
      {picture}
      <div
        class="portrait face character"
        data-mood={mood}
        data-stance={stance}
        data-in-round={inRound}
      >
        <Drawing key={character} character={character} label={bare(face)} />
        {card}
      </div>
      <div aria-live="polite">
        {inRound && (
          <span key={table.round} class="visually-hidden">
            {t.inRound(table.round, face)}
          </span>
        )}
        {remark && (
          <span key={remark} class="seat-speech character-speech">
            <bdi>{remark}</bdi>
          </span>
        )}
      </div>
    </>
  );
}

function Drawing({ character, label }: { character: Character; label: string }) {
  const { box } = useDrawing(pictureOf(character));
  return <div ref={box} class="character-drawing" role="img" aria-label={label} />;
}
