import { api, Refused } from "../../lib/api";
import { me } from "../../lib/session";
import { type Me, MOST } from "../../protocol";
import { type Crop, square } from "./crop";

export const SIDE = 320;

function unusable(): Refused {
  return new Refused({ code: "bad_picture", message: "The browser cannot read this picture." });
}

/** Decodes a photo, turned the way its EXIF data says. */
export function readPhoto(file: Blob): Promise<ImageBitmap> {
  if (file.type.includes("svg")) return Promise.reject(unusable());
  return createImageBitmap(file).catch(() => Promise.reject(unusable()));
}

export async function providerPhoto(): Promise<ImageBitmap> {
  const reply = await fetch("/api/me/provider-picture");
  if (!reply.ok) throw new Refused((await reply.json()).error);
  return readPhoto(await reply.blob());
}

export function draw(canvas: HTMLCanvasElement, photo: ImageBitmap, crop: Crop): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const { left, top, side } = square(photo, crop);
  // JPEG has no transparency.
  context.fillStyle = "white";
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, left, top, side, side, 0, 0, SIDE, SIDE);
}

/** Uploads the crop alone, so the rest of the photo and its location never leave the device. */
export async function savePhoto(photo: ImageBitmap, crop: Crop): Promise<void> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  draw(canvas, photo, crop);
  for (const quality of [0.85, 0.6, 0.3]) {
    const jpeg = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, "image/jpeg", quality),
    );
    if (!jpeg || jpeg.size > MOST.picture_bytes) continue;
    me.value = await api<Me>("PUT", "/api/me/picture", jpeg);
    return;
  }
  throw unusable();
}
