import "./felt.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Table } from "../protocol";
import { useSize } from "../ui/useSize";
import { arrange, inPercent, type Rect, type Size } from "./arrange";
import { Look } from "./Face";
import { useLive } from "./live";
import { Enlarged } from "./Seat";

/** From this width, your own face sits beside a lone opponent's. */
const SIDE_BY_SIDE_PX = 600;

interface Props {
  table: Table;
  /** Draws a `Seat`. */
  seat(index: number): ComponentChildren;
  /** The seats to draw larger. By default, the one to act. */
  marked?: number[] | undefined;
  /** One more tile, after the seats. */
  spare?: ComponentChildren;
  /** What lies on the strip of cloth. */
  children?: ComponentChildren;
  class?: string;
}

/** The faces in turn order, over a strip of cloth. During a game your own is on the strip. */
export function Felt({ table, seat, marked, spare, children, ...props }: Props) {
  const live = useLive();
  const faces = useRef<HTMLDivElement>(null);
  const box = useSize(faces);
  const chosen = useSignal<number | null>(null);
  const { you } = table;
  const memberAt = (index: number): number => table.seats[index]?.member ?? -1;

  const all = table.seats.map((_, index) => index);
  const yourPlace = all.indexOf(you ?? -1);
  const others = [...all.slice(yourPlace + 1), ...all.slice(0, Math.max(yourPlace, 0))];
  const faceToFace = table.phase === "playing" && you !== null;
  const beside = faceToFace && others.length === 1 && (box?.width ?? 0) >= SIDE_BY_SIDE_PX;
  const onStrip = faceToFace && !beside;
  const tiles = you === null || onStrip ? others : [...others, you];

  const tapped = tiles.findIndex((index) => memberAt(index) === chosen.value);
  const count = tiles.length + (spare ? 1 : 0);
  const rects = box
    ? arrange(count, box, {
        ...(beside ? { enlarged: 0 } : tapped < 0 ? {} : { enlarged: tapped }),
        marked: (marked ?? [table.to_act ?? -1]).map((index) => tiles.indexOf(index)),
      })
    : [];
  // Someone who is not among the tiles is on the strip, below them.
  const actor = rects[tiles.indexOf(table.to_act ?? -1)] ?? below(box);
  const enlarged = tiles.length < 2 || beside || live?.openMenu === null ? null : chosen;

  return (
    <div class={`felt ${props.class ?? ""}`} data-faces={tiles.length}>
      <div class="felt-faces" ref={faces} style={{ "--faces": count }}>
        {box &&
          tiles.map((index, n) => (
            <div key={memberAt(index)} style={inPercent(rects[n], box)}>
              <Look.Provider value={look(rects[n], actor)}>
                <Enlarged.Provider value={enlarged}>{seat(index)}</Enlarged.Provider>
              </Look.Provider>
            </div>
          ))}
        {box && spare && <div style={inPercent(rects.at(-1), box)}>{spare}</div>}
      </div>
      <div class="felt-strip">
        {box && onStrip && <div class="felt-own">{seat(you)}</div>}
        <div class="felt-middle">
          {children}
          {table.phase === "playing" && live?.clock()}
        </div>
      </div>
    </div>
  );
}

const below = (box: Size | null): Rect => ({
  left: 0,
  top: 1.5 * (box?.height ?? 0),
  width: box?.width ?? 0,
  height: 0,
});

/** The way from one tile to another, for a drawn face to look along. */
function look(from: Rect | undefined, to: Rect): { x: number; y: number } | null {
  if (!from) return null;
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}
