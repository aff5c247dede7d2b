import { fetchDrawing } from "../../table/drawing";
import type { Mood } from "../../table/Face";
import moods from "../../table/face.css?inline";

/** A drawn face as a file that carries its mood's styles, for a canvas. Null for an upload. */
export async function drawingIn(mood: Mood, address: string): Promise<Blob | null> {
  const drawing = await fetchDrawing(address);
  if (!drawing) return null;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" class="face" data-mood="${mood}">
    <style><![CDATA[${moods}]]></style>${new XMLSerializer().serializeToString(drawing)}</svg>`;
  return new Blob([svg], { type: "image/svg+xml" });
}
