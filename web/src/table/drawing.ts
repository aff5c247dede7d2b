// A drawn picture as elements, which a style sheet can move. Every drawing has one build: a `.head`
// with its `.eye`s, `.brow`s and `.mouth` in the same places.

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Each feature is hidden until a mood calls for it. These lie under any glasses. */
const EYES = `
  <g class="open">
    <circle cx="40" cy="53.6" r="4.2"/><circle cx="60" cy="53.6" r="4.2"/>
    <path class="pupils" d="M40 53.6h.01M60 53.6h.01"/>
  </g>
  <path class="closed" d="M36 54.5q4 3.2 8 0m12 0q4 3.2 8 0"/>
  <path class="beaming" d="M36 55.5q4-5 8 0m12 0q4-5 8 0"/>`;
const THE_REST = `
  <path class="teeth" d="M41 67.5q9 3 18-1.5c-1 7-5 9.5-9 9.5s-7.5-2.5-9-8z"/>
  <path class="laugh" d="M43 66.5h14c0 6.5-3.5 8.5-7 8.5s-7-2-7-8.5z"/>
  <ellipse class="gasp" cx="50" cy="70.5" rx="3.2" ry="3.9"/>
  <path class="pout" d="M45 72.5q5-4.5 10 0"/>
  <path class="pursed" d="M47 71l6-.8"/>
  <path class="wobble" d="M44 71l3-1.4 3 1.4 3-1.4 3 1.4"/>
  <path class="dots" d="M80 36h.01m5-3h.01m5-3h.01"/>
  <path class="ticks" d="M12 14 7 11m4 10H5m8 7-5 3"/>
  <path class="sweat" d="M73 43c4 6 3 8 0 8s-4-2 0-8z"/>
  <path class="tear" d="M36 59c3.2 5 2.4 6.5 0 6.5s-3.2-1.5 0-6.5z"/>`;

/** Fills `box` with the drawing at `address`, once it has come. An upload is no drawing, and never comes. */
export function useDrawing(address: string): {
  box: RefObject<HTMLDivElement | null>;
  ready: boolean;
} {
  const box = useRef<HTMLDivElement>(null);
  const latest = useSignal<{ address: string; svg: Element | null } | null>(null);
  useEffect(() => {
    let wanted = true;
    // After a failure the still picture stays.
    fetchDrawing(address).then(
      (svg) => {
        if (wanted) latest.value = { address, svg };
      },
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [address]);
  const svg = latest.value?.address === address ? latest.value.svg : null;
  useLayoutEffect(() => {
    if (svg) box.current?.replaceChildren(svg);
  }, [svg]);
  return { box, ready: svg !== null };
}

export async function fetchDrawing(address: string): Promise<Element | null> {
  if (!address.endsWith(".svg")) return null;
  // A browser keeps a face for a year, and its copy may be from before the parts had names.
  const text = await (await fetch(`${address}?parts`)).text();
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const last = (part: string): Element | undefined => [...svg.querySelectorAll(part)].at(-1);
  const ink = last(".mouth")?.getAttribute("stroke");
  if (!ink) return null;
  const features = (shapes: string, colour: string): string =>
    `<g class="features" stroke="${colour}">${shapes}</g>`;
  const eyeInk = last(".eye.lit")?.getAttribute("stroke") ?? ink;
  last(".eye")?.insertAdjacentHTML("afterend", features(EYES, eyeInk));
  last(".head")?.insertAdjacentHTML("beforeend", features(THE_REST, ink));
  svg.querySelector("title")?.remove();
  return svg;
}
