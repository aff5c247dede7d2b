// One player in a picture: their face, the cards that they wear, and their name.

import { clamp } from "../../lib/numbers";
import type { Rect, Size } from "../../table/arrange";
import type { Framer } from "./moments";
import {
  apart,
  blend,
  CARD_SHAPE,
  drawHands,
  type Lettering,
  measure,
  outline,
  type Pen,
  token,
  widthOfHands,
  write,
} from "./pen";
import type { Sitter } from "./poster";

interface Framed {
  image: ImageBitmap;
  layout: Framer;
}

/** A frame of their camera, or their picture on a square. */
export type Face = Framed | HTMLCanvasElement;

type Frame = Parameters<Framer>[0];
type Brow = ReturnType<Framer>["card"];

const RADIUS = 26;

export function drawTile(pen: Pen, sitter: Sitter, face: Face, rect: Rect): void {
  const { width, height } = rect;
  const textSize = clamp(Math.min(width / 10.5, height / 11), 20, 38);
  const floor = height - textSize * 2;
  const cardWidth = Math.min(
    Math.min(width * 1.25, height) * 0.24,
    (width * 0.86) / Math.max(widthOfHands(sitter.hands), 1),
  );
  const cardHeight = sitter.hands.length > 0 ? cardWidth / CARD_SHAPE : 0;
  const frame = { width, height, floor, cardHeight };
  const edge = outline({ left: 0, top: 0, width, height }, RADIUS);
  apart(pen, () => {
    pen.translate(rect.left, rect.top);
    if (sitter.winner) glow(pen, edge);
    pen.clip(edge);
    const brow = "image" in face ? drawStill(pen, face, frame) : drawAvatar(pen, face, frame);
    apart(pen, () => {
      const half = (cardWidth * brow.scale * widthOfHands(sitter.hands)) / 2 + width * 0.05;
      pen.translate(clamp(brow.x, half, width - half), brow.y);
      // A wide fan would lift its corner out of the tile.
      if (sitter.hands.flat().length === 1) pen.rotate(brow.tilt);
      drawHands(pen, sitter.hands, cardWidth * brow.scale);
    });
    drawPlate(pen, sitter, frame, textSize);
    pen.strokeStyle = sitter.winner ? token("accent") : "#ffffff22";
    pen.lineWidth = sitter.winner ? 12 : 3;
    pen.stroke(edge);
  });
}

function glow(pen: Pen, edge: Path2D): void {
  apart(pen, () => {
    Object.assign(pen, { shadowColor: "#f5c45199", shadowBlur: 36 });
    pen.fill(edge);
  });
}

function drawStill(pen: Pen, { image, layout }: Framed, frame: Frame): Brow {
  const { video, card } = layout(frame);
  const scale = Math.max(frame.width / image.width, frame.height / image.height) * video.zoom;
  const [width, height] = [image.width * scale, image.height * scale];
  const left = (frame.width - width) / 2 + video.x;
  const top = (frame.height - height) / 2 + video.y;
  // Where the frame gives way to the card, its colours fill the gap.
  const colours = resized(image, { width: 16, height: 12 });
  pen.drawImage(colours, 0, 0, frame.width, frame.height);
  if (top > 1) pen.drawImage(colours, 0, 0, 16, 1, left, 0, width, top + height * 0.08);
  pen.drawImage(top > 1 ? fadedAtTop(image) : image, left, top, width, height);
  return card;
}

function fadedAtTop(image: ImageBitmap): HTMLCanvasElement {
  const { width, height } = image;
  const canvas = resized(image, { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  pen.globalCompositeOperation = "destination-in";
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height * 0.08), "#0000", "#000");
  pen.fillRect(0, 0, width, height);
  return canvas;
}

/** As `table/portrait.css` has it: the brow is 45% of the way down, and the corner is the backdrop. */
function drawAvatar(pen: Pen, picture: HTMLCanvasElement, { width, height }: Frame): Brow {
  const side = Math.min(width * 1.6, height);
  const corner = picture.width / 50;
  pen.drawImage(picture, corner, corner, 1, 1, 0, 0, width, height);
  pen.drawImage(picture, (width - side) / 2, height - side, side, side);
  return { x: width / 2, y: height - side * 0.57, tilt: -0.06, scale: 1 };
}

export function resized(image: CanvasImageSource, size: Size): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  return canvas;
}

function drawPlate(pen: Pen, sitter: Sitter, { width, height }: Frame, size: number): void {
  const top = height - size * 3.4;
  pen.fillStyle = blend(
    pen.createLinearGradient(0, top, 0, height),
    "#0e142000",
    "#0e1420b0",
    "#0e1420e8",
  );
  pen.fillRect(0, top, width, height - top);
  const y = height - size * 1.15;
  let [left, right] = [size * 0.65, width - size * 0.65];

  /** Gives the width that it took. */
  const badge = (words: string, side: "left" | "right"): number => {
    const lettering: Lettering = { size: size * 0.85, most: width * 0.35, align: "center" };
    const across = Math.max(measure(pen, words, lettering) + size * 0.7, size * 1.3);
    const start = side === "left" ? left : right - across;
    pen.fillStyle = token(sitter.winner ? "accent" : "line");
    pen.fill(
      outline({ left: start, top: y - size * 0.65, width: across, height: size * 1.3 }, size),
    );
    const colour = sitter.winner ? "on-accent" : "text";
    write(pen, words, start + across / 2, y, { ...lettering, colour });
    return across + size * 0.3;
  };
  if (sitter.place) left += badge(String(sitter.place), "left");
  if (sitter.note) right -= badge(sitter.note, "right");
  write(pen, sitter.name, left, y, { size, most: right - left });
}
