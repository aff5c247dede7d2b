// The whole picture: the line, a showdown or a podium, and the site's address.

import type { Words } from "../../i18n/names";
import { brand } from "../../lib/brand";
import { arrange, type Rect } from "../../table/arrange";
import { pictureOf } from "../../ui/Avatar";
import type { Still } from "./moments";
import { drawingIn } from "./mood";
import {
  apart,
  blend,
  drawChip,
  drawHands,
  type Lettering,
  measure,
  outline,
  type Pen,
  token,
  widthOfHands,
  write,
} from "./pen";
import { drawEnding } from "./podium";
import type { Poster, Sitter } from "./poster";
import { drawTile, type Face, resized } from "./tile";

/** A square, which no feed or chat crops. */
const SIDE = 1200;
const MARGIN = 44;
const WIDTH = SIDE - 2 * MARGIN;
const GAP = 16;
const FACES_TOP = 214;
const STRIP: Rect = { left: MARGIN, top: 946, width: WIDTH, height: 140 };
const MIDDLE: Rect = { left: MARGIN, top: FACES_TOP, width: WIDTH, height: 872 };
const LOGO = brand.logo;
const CHIP_COLOURS = ["#2d3550", "#3f86dd", "#d1404f"];

/** `stills` is by seat, and a seat without one shows its picture. */
export async function drawPoster(poster: Poster, stills: Array<Still | null>): Promise<Blob> {
  const [logo, faces] = await Promise.all([
    load(LOGO),
    Promise.all(poster.sitters.map((sitter) => faceOf(stills[sitter.seat], sitter))),
  ]);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gave no canvas.");
  pen.imageSmoothingQuality = "high";
  const light = pen.createRadialGradient(SIDE / 2, 300, 0, SIDE / 2, 300, SIDE * 0.8);
  pen.fillStyle = blend(light, token("surface-raised"), token("background"));
  pen.fillRect(0, 0, SIDE, SIDE);

  const centred = { most: WIDTH, align: "center" } as const;
  write(pen, poster.caption, SIDE / 2, 62, {
    ...centred,
    size: 28,
    weight: 600,
    colour: "text-muted",
  });
  write(pen, poster.line, SIDE / 2, 138, {
    ...centred,
    size: 86,
    font: "font-display",
    colour: "accent",
  });

  if (poster.ending) drawEnding(pen, poster.ending, poster.sitters, faces, MIDDLE);
  else drawShowdown(pen, poster, faces);
  drawAddress(pen, logo);

  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.92));
  if (!blob) throw new Error("The browser did not encode the picture.");
  return blob;
}

function drawShowdown(pen: Pen, poster: Poster, faces: Face[]): void {
  const hasStrip = poster.pot || poster.house;
  const bottom = hasStrip ? STRIP.top : STRIP.top + STRIP.height + GAP;
  const rects = arrange(faces.length, { width: WIDTH + GAP, height: bottom - FACES_TOP });
  const tiles = poster.sitters.map((sitter, n) => ({ sitter, face: faces[n], rect: rects[n] }));
  for (const { sitter, face, rect } of tiles) {
    if (!face || !rect) continue;
    drawTile(pen, sitter, face, {
      left: MARGIN + rect.left,
      top: FACES_TOP + rect.top,
      width: rect.width - GAP,
      height: rect.height - GAP,
    });
  }
  if (hasStrip) drawStrip(pen, poster);
}

async function faceOf(still: Still | null | undefined, { avatar, mood }: Sitter): Promise<Face> {
  if (still) return { image: still.image, layout: await still.frame() };
  const address = pictureOf(avatar);
  const drawing = mood && (await drawingIn(mood, address).catch(() => null));
  if (!drawing) return load(address);
  const posed = URL.createObjectURL(drawing);
  return load(posed).finally(() => URL.revokeObjectURL(posed));
}

/** On a canvas, because browsers disagree on the size of an SVG that gives none. */
async function load(address: string): Promise<HTMLCanvasElement> {
  const image = new Image();
  const loaded = await new Promise<boolean>((done) => {
    Object.assign(image, { onload: () => done(true), onerror: () => done(false), src: address });
  });
  if (loaded) return resized(image, { width: 720, height: 720 });
  return address === LOGO ? document.createElement("canvas") : load(LOGO);
}

function drawStrip(pen: Pen, { pot, house }: Poster): void {
  const y = STRIP.top + STRIP.height / 2;
  const light = pen.createRadialGradient(SIDE / 2, y, 0, SIDE / 2, y, WIDTH * 0.6);
  pen.fillStyle = blend(light, token("felt"), token("felt-deep"));
  pen.fill(outline(STRIP, 26));

  const words = (text: Words, lettering: Lettering): Piece => ({
    width: measure(pen, text, lettering),
    draw: (left) => write(pen, text, left, y, lettering),
  });
  const small = { size: 40, weight: 600, colour: "on-felt" };
  const large = { size: 56, colour: "accent" };
  if (pot) {
    const chips: Piece = {
      width: 140,
      draw(left) {
        for (const [n, colour] of CHIP_COLOURS.entries())
          drawChip(pen, left + 38 + n * 32, y, 38, colour);
      },
    };
    inRow([chips, words(pot, { ...large, most: 860 })]);
  } else if (house) {
    const width = 80 * widthOfHands([house.cards]);
    const cards: Piece = {
      width,
      draw: (left) =>
        apart(pen, () => {
          pen.translate(left + width / 2, y + 56);
          drawHands(pen, [house.cards], 80);
        }),
    };
    inRow([words(house.name, small), cards, words(house.total, { ...large, most: 300 })]);
  }
}

interface Piece {
  width: number;
  draw(left: number): void;
}

/** Side by side, in the middle of the picture. */
function inRow(pieces: Piece[], gap = 28): void {
  let left = (SIDE - pieces.reduce((sum, { width }) => sum + width + gap, -gap)) / 2;
  for (const { width, draw } of pieces) {
    draw(left);
    left += width + gap;
  }
}

/** The site and not the room, whose link would let a stranger in. */
function drawAddress(pen: Pen, logo: HTMLCanvasElement): void {
  const y = (STRIP.top + STRIP.height + SIDE) / 2;
  pen.drawImage(logo, MARGIN, y - 28, 56, 56);
  write(pen, brand.name, MARGIN + 72, y, { size: 40, font: "font-display", most: 420 });
  write(pen, location.host, SIDE - MARGIN, y, {
    size: 34,
    weight: 600,
    most: 460,
    align: "right",
    colour: "text-muted",
  });
}
