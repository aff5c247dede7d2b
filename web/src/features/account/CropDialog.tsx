import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { CENTRED, type Crop, dragged, MAX_ZOOM } from "./crop";
import { draw, SIDE, savePhoto } from "./photo";
import { t } from "./texts";

export function CropDialog({ photo, onClose }: { photo: ImageBitmap; onClose(): void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const grip = useRef<{ x: number; y: number; crop: Crop } | null>(null);
  const crop = useSignal(CENTRED);
  const task = useTask();
  useLayoutEffect(() => {
    if (canvas.current) draw(canvas.current, photo, crop.value);
  }, [photo, crop.value]);

  const grab = (event: PointerEvent): void => {
    canvas.current?.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, crop: crop.value };
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const [from, box] = [grip.current, canvas.current];
    if (!from || !box?.hasPointerCapture(pointerId)) return;
    const width = box.clientWidth;
    crop.value = dragged(photo, from.crop, (clientX - from.x) / width, (clientY - from.y) / width);
  };
  const slider = (key: keyof Crop, label: string, min: number, max: number) => (
    <label>
      {label}
      <input
        type="range"
        min={min}
        max={max}
        step={0.02}
        value={crop.value[key]}
        onInput={(event) => {
          crop.value = { ...crop.value, [key]: event.currentTarget.valueAsNumber };
        }}
      />
    </label>
  );
  const save = (): Promise<void> => task.run(() => savePhoto(photo, crop.value).then(onClose));

  return (
    <Dialog title={t.cropTitle} onClose={onClose}>
      <canvas
        ref={canvas}
        class="crop-preview"
        width={SIDE}
        height={SIDE}
        role="img"
        aria-label={t.cropPreview}
        onPointerDown={grab}
        onPointerMove={drag}
      />
      <div class="crop-sliders">
        {slider("zoom", t.zoom, 1, MAX_ZOOM)}
        {slider("x", t.across, 0, 1)}
        {slider("y", t.down, 0, 1)}
      </div>
      <Notice tone="error">{task.error}</Notice>
      <Button kind="primary" busy={task.busy} onClick={save}>
        {t.usePhoto}
      </Button>
    </Dialog>
  );
}
