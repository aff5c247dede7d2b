// The little that every room loads for the call. The rest comes when someone wants or joins it.

import { type Signal, signal, useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { defineTexts } from "../../i18n";
import { t as site } from "../../i18n/site";
import type { CallView, Table } from "../../protocol";
import type { Room } from "../../room/store/room";
import { freeSeats, people } from "../../room/store/seating";
import type { PlayerProps, RoomProps, TileProps } from "../../room/store/slots";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { PrivacyLink } from "../../ui/PrivacyLink";
import { toast } from "../../ui/Toasts";
import type { Blocks, Call } from "./call";
import { deviceIcons } from "./icons";
import { forgetResumed, type Resumed, readResumed } from "./resume";
import type { Still } from "./still";

type Parts = typeof import("./parts");

interface Mounted {
  live: Signal<{ call: Call; parts: Parts } | null>;
  dialogOpen: Signal<boolean>;
  /** How many `CallInvitation`s are on the page, which the banner must not double. */
  invitations: Signal<number>;
  load(): Promise<void>;
}

const NO_CALL: CallView = { joined: false, peers: [] };
/** Once in the call, a camera is the button beside this one. */
const IN_CALL_ICON = "M4 3h16v18H4zM12 8a3 3 0 1 0 .01 0M7 21a5 4.5 0 0 1 10 0";
const OPTIONS_ICON =
  "M4 8h9M18 8h2M4 16h2M11 16h9M15.5 5.5a2.5 2.5 0 1 0 .01 0M8.5 13.5a2.5 2.5 0 1 0 .01 0";
const t = defineTexts(
  { call: "Video call", turnOn: "Turn on camera and mic", options: "Call options" },
  { call: "영상 통화", turnOn: "카메라와 마이크 켜기", options: "통화 설정" },
);
const rooms = new WeakMap<Room, Mounted>();

export function attachCall(room: Room, blocks: Blocks): () => void {
  const view = signal(NO_CALL);
  const live: Mounted["live"] = signal(null);
  let resumed: Resumed | null | undefined;
  const load = async (): Promise<void> => {
    const parts = await import("./parts").catch(() => toast(site.loadFailed, "error"));
    if (!parts || !rooms.has(room)) return;
    live.value ??= { parts, call: new parts.Call(room, view, blocks, resumed ?? null) };
    // The call keeps itself from here on.
    if (resumed) forgetResumed();
  };
  rooms.set(room, {
    live,
    dialogOpen: signal(false),
    invitations: signal(0),
    load,
  });

  const unsubscribe = room.subscribe((message) => {
    if (message.type === "table" && resumed === undefined) {
      resumed = readResumed(message.room.invite);
      if (resumed) void load();
    } else if (message.type === "log") {
      // A new socket, which is told of the call only if there is one.
      view.value = NO_CALL;
    } else if (message.type === "call") {
      view.value = message;
      if (!live.peek()) void load();
    }
  });
  return () => {
    unsubscribe();
    rooms.delete(room);
    forgetResumed();
    live.peek()?.call.close();
  };
}

/** What the call lends to a saved picture. Consent can be withdrawn, so ask again before drawing. */
export const cameras = {
  allow: (room: Room, member: number): boolean =>
    rooms.get(room)?.live.value?.call.mayBePictured(member) ?? false,
  async still(room: Room, member: number): Promise<Still | null> {
    const loaded = rooms.get(room)?.live.value;
    const video = loaded?.call.cameraForPicture(member);
    return loaded && video ? loaded.parts.takeStill(video) : null;
  },
  Consent({ room }: { room: Room }) {
    const loaded = rooms.get(room)?.live.value;
    return loaded ? <loaded.parts.WhoIsPictured call={loaded.call} /> : null;
  },
};

/** One tap into the call passes its dialog by, so the room's menu asks too. */
export function PictureConsent({ room }: RoomProps) {
  const loaded = rooms.get(room)?.live.value;
  return loaded?.call.joined.value ? <loaded.parts.AllowPictures /> : null;
}

export function CameraOnScreen({ room }: RoomProps) {
  const loaded = rooms.get(room)?.live.value;
  return loaded ? <loaded.parts.AllowScreen call={loaded.call} /> : null;
}

/** Whether this player can call at all, and has someone to call or a seat free for them. */
function canCall(room: Room, table: Table): boolean {
  if (typeof RTCPeerConnection !== "function" || table.room.in_person) return false;
  if (table.member === null || room.status.value === "left" || table.room.alone) return false;
  const company = [...people(table), ...table.room.rail].some((it) => it.member !== table.member);
  const inCall = rooms.get(room)?.live.value?.call.joined.value ?? false;
  return company || inCall || (table.phase !== "playing" && freeSeats(table) > 0);
}

function openDialog({ dialogOpen, load }: Mounted): void {
  dialogOpen.value = true;
  void load();
}

/** One tap into the call, beside the way to its options. Draws nothing once in it. */
export function CallInvitation({ room, table }: RoomProps) {
  const mounted = rooms.get(room);
  useLayoutEffect(() => {
    if (!mounted) return;
    mounted.invitations.value++;
    return () => void mounted.invitations.value--;
  }, [mounted]);
  if (!mounted || !canCall(room, table) || mounted.live.value?.call.joined.value) return null;
  return (
    <div class="dock-row call-invitation">
      <TurnOn mounted={mounted} />
      <IconButton
        kind="plain"
        label={t.options}
        aria-haspopup="dialog"
        onClick={() => openDialog(mounted)}
      >
        <Icon path={OPTIONS_ICON} />
      </IconButton>
    </div>
  );
}

function TurnOn({ mounted, small }: { mounted: Mounted; small?: boolean }) {
  const { live, dialogOpen, load } = mounted;
  const loading = useSignal(false);
  const join = async (): Promise<void> => {
    loading.value = true;
    await load();
    loading.value = false;
    const call = live.value?.call;
    await call?.joinWithDevices();
    // The dialog says what went wrong, and offers to watch.
    if (call?.camera.fault.value && !call.joined.value) dialogOpen.value = true;
  };
  const button = (
    <Button
      kind={small ? "primary" : "plain"}
      small={small}
      busy={loading.value || live.value?.call.camera.asking.value === "briefly"}
      onPointerEnter={load}
      onClick={join}
    >
      {!small && <Icon path={deviceIcons.camera.on} />}
      {t.turnOn}
    </Button>
  );
  return (
    <>
      {button}
      <PrivacyLink iconOnly />
    </>
  );
}

export function CallTools({ room, table }: RoomProps) {
  const mounted = rooms.get(room);
  // An open dialog stays, because closing it is what ends its preview.
  if (!mounted || !(canCall(room, table) || mounted.dialogOpen.value)) return null;
  const { live, dialogOpen, load } = mounted;
  const loaded = live.value;
  const joined = loaded?.call.joined.value;
  return (
    <>
      {loaded && <loaded.parts.Tools call={loaded.call} dialogOpen={dialogOpen} />}
      <IconButton
        label={t.call}
        class={joined ? "call-on" : ""}
        aria-haspopup="dialog"
        onPointerEnter={load}
        onFocus={load}
        onClick={() => openDialog(mounted)}
      >
        <Icon path={joined ? IN_CALL_ICON : deviceIcons.camera.on} />
      </IconButton>
    </>
  );
}

/** The card keeps its place in the tree when video starts, so it is not dealt a second time. */
export function CallFace({ room, member, picture, card }: TileProps) {
  const loaded = rooms.get(room)?.live.value;
  return (
    <>
      {picture}
      {loaded && (
        <loaded.parts.SeatFace call={loaded.call} member={member} wearsCard={Boolean(card)} />
      )}
      <div class="portrait call-wearer">{card}</div>
    </>
  );
}

export const CallBanners: ComponentType<RoomProps> = ({ room, table }) => {
  const mounted = rooms.get(room);
  const loaded = mounted?.live.value;
  if (!loaded || !canCall(room, table)) return null;
  const invitation = mounted.invitations.value === 0 && <TurnOn mounted={mounted} small />;
  return <loaded.parts.Banners call={loaded.call} invitation={invitation} />;
};

export function CallPlayerMenu({ room, member }: PlayerProps) {
  const loaded = rooms.get(room)?.live.value;
  return loaded && member ? <loaded.parts.PeerMenu call={loaded.call} person={member} /> : null;
}
