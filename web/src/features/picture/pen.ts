// Words, boxes, cards and chips on a canvas, in the site's colours.

import { plain, type Words } from "../../i18n/names";
import { clamp } from "../../lib/numbers";
import type { Rect } from "../../table/arrange";
import { pips, rankOf, suitOf } from "../../ui/Card";

export type Pen = CanvasRenderingContext2D;

export const CARD_SHAPE = 5 / 7;

/** A value from `ui/tokens.css`. */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** Whatever `draw` changes of the pen is undone after it. */
export function apart(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function outline({ left, top, width, height }: Rect, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, width, height, radius);
  return path;
}

/** Gives a gradient its colours, evenly spaced. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [n, colour] of colours.entries()) {
    gradient.addColorStop(n / (colours.length - 1), colour);
  }
  return gradient;
}

export interface Lettering {
  size: number;
  /** Longer words are set smaller, and then cut short. */
  most?: number;
  colour?: string;
  font?: "font" | "font-display";
  weight?: number;
  align?: CanvasTextAlign;
}

/** Anything smaller cannot be read on a phone. */
const LEAST_SIZE = 20;

/** Sets the pen's font, and gives the words as they fit. */
function fitted(pen: Pen, words: Words, lettering: Lettering): { text: string; width: number } {
  const { size, most = Number.POSITIVE_INFINITY, font = "font", weight = 700 } = lettering;
  const widthOf = (text: string): number => pen.measureText(text).width;
  let text = plain(words);
  pen.font = `${weight} ${size}px ${token(font)}`;
  const least = Math.max(size * 0.6, LEAST_SIZE);
  const shrunk = Math.floor(clamp((size * most) / widthOf(text), least, size));
  pen.font = `${weight} ${shrunk}px ${token(font)}`;
  for (const letters = [...text]; widthOf(text) > most && letters.pop(); ) {
    text = `${letters.join("").trimEnd()}…`;
  }
  return { text, width: widthOf(text) };
}

export const measure = (pen: Pen, words: Words, lettering: Lettering): number =>
  fitted(pen, words, lettering).width;

/** One line, with its middle at the height `y`. */
export function write(pen: Pen, words: Words, x: number, y: number, lettering: Lettering): void {
  const { text } = fitted(pen, words, lettering);
  pen.fillStyle = token(lettering.colour ?? "text");
  pen.textAlign = lettering.align ?? "left";
  // Browsers disagree on where `middle` is, and agree on the baseline.
  pen.fillText(text, x, y + pen.measureText("H").actualBoundingBoxAscent / 2);
}

/** How far along each card of a fan lies, and each further hand, in widths of a card. */
const FAN = { step: 0.5, gap: 0.15 };

/** In widths of a card. */
export const widthOfHands = (hands: string[][]): number =>
  hands.reduce((sum, hand) => sum + 1 + (hand.length - 1) * FAN.step + FAN.gap, -FAN.gap);

/** Hands side by side, with the middle of their lower edge at the origin. */
export function drawHands(pen: Pen, hands: string[][], cardWidth: number): void {
  apart(pen, () => {
    pen.scale(cardWidth / 60, cardWidth / 60);
    pen.translate(-30 * widthOfHands(hands), -84);
    for (const hand of hands) {
      for (const [n, card] of hand.entries()) {
        drawCard(pen, card, hand.length === 1, n < hand.length - 1);
        pen.translate(60 * FAN.step, 0);
      }
      pen.translate(60 * (1 - FAN.step + FAN.gap), 0);
    }
  });
}

/** 60 by 84, as `ui/Card.tsx` lays it out. */
function drawCard(pen: Pen, card: string, bold: boolean, covered: boolean): void {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  apart(pen, () => {
    Object.assign(pen, { shadowColor: "#0009", shadowBlur: 14, shadowOffsetY: 3 });
    pen.fillStyle = token("paper");
    pen.fill(outline({ left: 0, top: 0, width: 60, height: 84 }, 6.5));
  });
  const pip = (x: number, y: number, scale: number): void =>
    apart(pen, () => {
      pen.transform(scale, 0, 0, scale, x, y);
      pen.fill(new Path2D(pips[suit]));
    });
  pen.fillStyle = token(suit === "H" || suit === "D" ? "suit-red" : "suit-black");
  pen.font = `700 ${bold ? 44 : 30}px ${token("font-display")}`;
  pen.textAlign = "center";
  if (bold) {
    pen.fillText(rank, 30, 46, 48);
    pip(30, 65, 1.1);
  } else {
    pen.fillText(rank, 16, 28, 25);
    pip(15, 42, 0.8);
    if (!covered) pip(39, 64, 1.45);
  }
}

export function drawChip(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  apart(pen, () => {
    pen.transform(radius / 10, 0, 0, radius / 10, x, y);
    const ring = (size: number): Path2D =>
      outline({ left: -size, top: -size, width: 2 * size, height: 2 * size }, size);
    apart(pen, () => {
      Object.assign(pen, { fillStyle: colour, shadowColor: "#0008", shadowBlur: 10 });
      pen.fill(ring(10));
    });
    pen.strokeStyle = token("paper");
    pen.stroke(ring(4.5));
    pen.lineWidth = 3;
    pen.setLineDash([3.5, 5.19]);
    pen.stroke(ring(8.3));
  });
}
