// The little that every room loads for pictures. The drawing comes when someone asks for one.

import "./mount.css";
import { defineTexts } from "../../i18n";
import type { Room } from "../../room/store/room";
import type { RoomProps } from "../../room/store/slots";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { type Cameras, Moments } from "./moments";

const PictureDialog = lazy(async () => (await import("./PictureDialog")).PictureDialog);
const CAMERA_ICON = "M3 8h4l2-3h6l2 3h4v12H3zM12 10a3.5 3.5 0 1 0 .01 0";
const t = defineTexts(
  { ofScene: "Picture of this moment", ofLast: "Picture of the last showdown", share: "Share" },
  { ofScene: "이 순간을 사진으로", ofLast: "마지막 승부를 사진으로", share: "공유" },
);
const rooms = new WeakMap<Room, Moments>();

export function attachPictures(room: Room, cameras: Cameras): () => void {
  const moments = new Moments(room, cameras);
  rooms.set(room, moments);
  return () => {
    rooms.delete(room);
    moments.close();
  };
}

/** Holds the dialog, which outlasts the button that opened it. */
export function PictureHost({ room }: RoomProps) {
  const moments = rooms.get(room);
  const moment = moments?.open.value;
  return moments && moment ? <PictureDialog moments={moments} moment={moment} /> : null;
}

export function PictureOfScene({ room }: { room: Room }) {
  const moments = rooms.get(room);
  const moment = moments?.latest.value;
  if (!moments || !moment || moment.table !== room.stage.scene.value?.table) return null;
  const open = (): void => {
    moments.open.value = moment;
  };
  return (
    <IconButton kind="plain" label={t.ofScene} aria-haspopup="dialog" onClick={open}>
      <Icon path={CAMERA_ICON} />
    </IconButton>
  );
}

export function PictureInMenu({ room, close }: RoomProps & { close(): void }) {
  const moments = rooms.get(room);
  if (!moments?.latest.value) return null;
  const open = (): void => {
    close();
    moments.open.value = moments.latest.value;
  };
  return (
    <Button aria-haspopup="dialog" onClick={open}>
      <Icon path={CAMERA_ICON} />
      {t.ofLast}
    </Button>
  );
}

export function PictureOfResult({ room, table }: RoomProps) {
  if (!table.result) return null;
  const open = (): void => rooms.get(room)?.openResult(table);
  return (
    <Button small class="share-result" icon="share" aria-haspopup="dialog" onClick={open}>
      {t.share}
    </Button>
  );
}
