import "./face.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bare } from "../../i18n/names";
import type { Character, Table } from "../../protocol";
import type { TileProps } from "../../room/store/slots";
import { dialledOn } from "../../table/useDial";
import { useLoaded } from "../../ui/useLoaded";
import { nameOf, pictureOf } from "./character";
import { t } from "./duelTexts";
import { moodOf, remarkOf, stanceOf } from "./mood";
import { t as ladder } from "./texts";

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
  const face = t.face(nameOf(character), { ...ladder.does, ...t.moods }[mood]);
  return (
    <>
      {picture}
      <div class="portrait character" data-mood={mood} data-stance={stance} data-in-round={inRound}>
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

/** The character's picture as elements, which `face.css` can move. */
function Drawing({ character, label }: { character: Character; label: string }) {
  const box = useRef<HTMLDivElement>(null);
  const { value: svg } = useLoaded(character, () => fetchDrawing(character));
  useLayoutEffect(() => {
    if (svg) box.current?.replaceChildren(svg);
  }, [svg]);
  return <div ref={box} class="character-drawing" role="img" aria-label={label} />;
}

/** Each is hidden until a mood calls for it. They suit every character, since all have one build. */
const FEATURES = `
  <path class="closed" d="M36 54.5q4 3.2 8 0m12 0q4 3.2 8 0"/>
  <path class="beaming" d="M36 55.5q4-5 8 0m12 0q4-5 8 0"/>
  <path class="teeth" d="M41 67.5q9 3 18-1.5c-1 7-5 9.5-9 9.5s-7.5-2.5-9-8z"/>
  <path class="laugh" d="M44 68h12c0 6-3 8-6 8s-6-2-6-8z"/>
  <path class="pout" d="M45 72.5q5-4.5 10 0"/>
  <path class="pursed" d="M47 71l6-.8"/>
  <path class="wobble" d="M44 71l3-1.4 3 1.4 3-1.4 3 1.4"/>
  <path class="dots" d="M80 36h.01m5-3h.01m5-3h.01"/>
  <path class="ticks" d="M12 14 7 11m4 10H5m8 7-5 3"/>
  <path class="sweat" d="M73 43c4 6 3 8 0 8s-4-2 0-8z"/>
  <path class="tear" d="M36 59c3.2 5 2.4 6.5 0 6.5s-3.2-1.5 0-6.5z"/>`;

async function fetchDrawing(character: Character): Promise<Element> {
  const text = await (await fetch(pictureOf(character))).text();
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const ink = svg.querySelector(".mouth")?.getAttribute("stroke");
  const features = `<g class="features" stroke="${ink}">${FEATURES}</g>`;
  svg.querySelector(".head")?.insertAdjacentHTML("beforeend", features);
  svg.querySelector("title")?.remove();
  return svg;
}
