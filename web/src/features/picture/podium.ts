// The middle of a result's picture: the podium, the forfeit and the awards.

import { say } from "../../i18n/names";
import { FORFEIT_ICON } from "../../room/lobby/Forfeit";
import { AWARD_ICONS, CROWN, METALS } from "../../room/result/art";
import { places } from "../../room/result/places";
import { t } from "../../room/result/texts";
import type { Rect } from "../../table/arrange";
import { apart, blend, measure, outline, type Pen, token, write } from "./pen";
import type { Ending, Sitter } from "./poster";
import { drawTile, type Face } from "./tile";

const GAP = 14;
const CONFETTI = 70;
const [WHY, FORFEIT, AWARD] = [44, 84, 132];

/** `faces` is in the order of `sitters`. */
export function drawEnding(
  pen: Pen,
  ending: Ending,
  sitters: Sitter[],
  faces: Face[],
  box: Rect,
): void {
  const { result, why, forfeit, awards } = ending;
  const awardsTop = box.top + box.height - (awards.length > 0 ? AWARD : -GAP);
  const forfeitTop = awardsTop - (forfeit ? FORFEIT + GAP : 0);
  const quiet = { size: 32, weight: 600, colour: "text-muted", align: "center" } as const;
  write(pen, why, box.left + box.width / 2, box.top, { ...quiet, most: box.width });

  const stage = { width: box.width + GAP, height: forfeitTop - box.top - WHY - GAP };
  const inBox = ({ left, top, width, height }: Rect): Rect => ({
    left: box.left + left,
    top: box.top + WHY + top,
    width: width - GAP,
    height: height - GAP,
  });
  if (sitters.some(({ winner }) => winner)) drawConfetti(pen, inBox({ left: 0, top: 0, ...stage }));
  const seats = sitters.map(({ seat }) => seat);
  for (const [n, { tile, step }] of places(result, seats, stage).entries()) {
    const [sitter, face] = [sitters[n], faces[n]];
    if (!sitter || !face) continue;
    drawTile(pen, step ? { ...sitter, place: undefined } : sitter, face, inBox(tile));
    if (step) drawStep(pen, sitter.place ?? 1, inBox(step));
    if (sitter.winner) drawCrown(pen, inBox(tile), step !== undefined);
    if (forfeit?.seats.includes(sitter.seat)) drawTag(pen, inBox(tile));
  }

  if (forfeit) drawForfeit(pen, forfeit, { ...box, top: forfeitTop, height: FORFEIT });
  const across = (box.width + GAP) / 3;
  for (const [n, award] of awards.entries()) {
    const left = box.left + (n + (3 - awards.length) / 2) * across;
    drawAward(pen, award, { left, top: awardsTop, width: across - GAP, height: AWARD });
  }
}

/** Scattered by two irrational steps, so that the same result gives the same picture. */
function drawConfetti(pen: Pen, { left, top, width, height }: Rect): void {
  for (let n = 0; n < CONFETTI; n++) {
    apart(pen, () => {
      pen.translate(left + ((n * 0.7549) % 1) * width, top + ((n * 0.5698) % 1) ** 2 * height);
      pen.rotate(n);
      pen.fillStyle = `hsl(${n * 47} 85% 68% / ${0.35 + (n % 3) * 0.25})`;
      pen.fillRect(-5, -9, 10, 18);
    });
  }
}

function drawStep(pen: Pen, place: number, rect: Rect): void {
  const { left, top, width, height } = rect;
  const metal = METALS[place - 1] ?? [];
  pen.fillStyle = blend(pen.createLinearGradient(0, top, 0, top + height), ...metal);
  pen.fill(outline(rect, 12));
  write(pen, String(place), left + width / 2, top + height / 2, {
    size: height * 0.75,
    font: "font-display",
    colour: "on-accent",
    align: "center",
  });
}

/** As `room/result/podium.css` has it: over a tile that is on a step, and otherwise inside. */
function drawCrown(pen: Pen, { left, top, width, height }: Rect, over: boolean): void {
  const scale = (Math.min(width, height) * (over ? 0.44 : 0.36)) / 60;
  apart(pen, () => {
    pen.transform(scale, 0, 0, scale, left + width / 2, top + (over ? -6 : 22) * scale);
    pen.rotate(-0.12);
    pen.translate(-30, -20);
    for (const [path, fill] of CROWN) {
      pen.fillStyle = fill;
      pen.fill(new Path2D(path));
    }
  });
}

function drawTag(pen: Pen, tile: Rect): void {
  Object.assign(pen, { strokeStyle: token("danger"), fillStyle: token("danger"), lineWidth: 6 });
  pen.stroke(outline(tile, 26));
  const lettering = { size: 24, colour: "suit-black", align: "center" } as const;
  const width = measure(pen, t.forfeit, lettering) + 32;
  const x = tile.left + tile.width / 2;
  pen.fill(outline({ left: x - width / 2, top: tile.top - 12, width, height: 38 }, 19));
  write(pen, t.forfeit, x, tile.top + 7, lettering);
}

function drawForfeit(pen: Pen, { whose, text }: NonNullable<Ending["forfeit"]>, rect: Rect): void {
  const { left, top, width } = rect;
  pen.fillStyle = "#3a1c2c";
  pen.fill(outline(rect, 20));
  drawIcon(pen, FORFEIT_ICON, left + 56, top + FORFEIT / 2, "danger");
  const centred = { most: width - 200, align: "center" } as const;
  write(pen, whose, left + width / 2, top + 22, { ...centred, size: 22, colour: "danger" });
  write(pen, text, left + width / 2, top + 56, { ...centred, size: 32 });
}

function drawAward(pen: Pen, { award, round, name }: Ending["awards"][number], rect: Rect): void {
  pen.fillStyle = token("surface-raised");
  pen.fill(outline(rect, 20));
  drawIcon(pen, AWARD_ICONS[award], rect.left + 52, rect.top + AWARD / 2, "accent");
  const [x, most] = [rect.left + 100, rect.width - 116];
  write(pen, t.awards[award].title, x, rect.top + 28, { size: 26, most, colour: "accent" });
  write(pen, say`${name}`, x, rect.top + 66, { size: 36, most });
  write(pen, t.round(round), x, rect.top + 104, { size: 24, weight: 600, colour: "text-muted" });
}

function drawIcon(pen: Pen, path: string, x: number, y: number, colour: string): void {
  apart(pen, () => {
    pen.transform(2.2, 0, 0, 2.2, x, y);
    pen.translate(-12, -12);
    Object.assign(pen, { lineWidth: 2, lineCap: "round", lineJoin: "round" });
    pen.strokeStyle = token(colour);
    pen.stroke(new Path2D(path));
  });
}
