/** A square of a photo. `x` and `y` run from 0 to 1 over the room that the zoom leaves. */
export interface Crop {
  zoom: number;
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

export const CENTRED: Crop = { zoom: 1, x: 0.5, y: 0.5 };
export const MAX_ZOOM = 4;

/** The crop in the photo's own pixels. */
export function square(photo: Size, crop: Crop): { left: number; top: number; side: number } {
  const side = Math.min(photo.width, photo.height) / crop.zoom;
  return { left: (photo.width - side) * crop.x, top: (photo.height - side) * crop.y, side };
}

/** The crop after the photo is dragged by `dx` and `dy`, measured in widths of the preview. */
export function dragged(photo: Size, crop: Crop, dx: number, dy: number): Crop {
  const { side } = square(photo, crop);
  const shift = (place: number, by: number, room: number): number =>
    room > 0 ? Math.min(1, Math.max(0, place - (by * side) / room)) : place;
  return {
    ...crop,
    x: shift(crop.x, dx, photo.width - side),
    y: shift(crop.y, dy, photo.height - side),
  };
}
