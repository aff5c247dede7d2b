import { useLayoutEffect, useRef } from "preact/hooks";
import { SCREEN_ICON } from "../../room/TopBar";
import { Icon } from "../../ui/Icon";
import type { Call } from "./call";
import { FaceVideo } from "./FaceVideo";
import { deviceIcons } from "./icons";
import type { LinkState } from "./peer";
import { t } from "./texts";

interface Props {
  call: Call;
  member: number;
  wearsCard: boolean;
}

/** What the call adds to a tile: the face, the speaking ring and two small signs. */
export function SeatFace({ call, member, wearsCard }: Props) {
  const marker = useRef<HTMLSpanElement>(null);
  // Before there is any video, so that the first frame is already of the right size.
  useLayoutEffect(() => {
    const tile = marker.current?.parentElement;
    return tile ? call.tiles.add(member, tile) : undefined;
  }, [call, member]);
  return (
    <>
      <span ref={marker} hidden />
      <Caller call={call} member={member} wearsCard={wearsCard} />
    </>
  );
}

function Caller({ call, member, wearsCard }: Props) {
  const own = member === call.ownMember.value;
  const peer = call.mesh.peers.value.get(member);
  if (own ? !call.joined.value : !peer) return null;

  const said = call.peerView(member);
  const track = call.cameraOf(member);
  const silent = own ? !call.microphone.track.value : !said?.microphone;
  const muted = call.muted.has(member);
  return (
    <>
      {track && <FaceVideo track={track} mirrored={own} wearsCard={wearsCard} />}
      <SpeakingRing call={call} member={member} />
      {(silent || muted) && (
        <span
          class="call-sign silent"
          role="img"
          aria-label={muted ? t.mutedByYou : t.microphoneIsOff}
        >
          {muted ? <Icon name="muted" /> : <Icon path={deviceIcons.microphone.off} />}
        </span>
      )}
      {own && track && call.sharing.screen.value?.consent === "agreed" && (
        <span
          class="call-sign bars on-screen"
          role="img"
          aria-label={t.isOnScreen}
          title={t.isOnScreen}
        >
          <Icon path={SCREEN_ICON} />
        </span>
      )}
      {call.hidden.has(member) ? (
        <span class="call-sign bars" role="img" aria-label={t.hiddenByYou}>
          <Icon path={deviceIcons.camera.off} />
        </span>
      ) : (
        peer && <Bars state={peer.state.value} />
      )}
    </>
  );
}

export function SpeakingRing({ call, member }: { call: Call; member: number | undefined }) {
  const speaking = member !== undefined && call.sound.speaking.value.includes(member);
  return <div class={speaking ? "call-ring speaking" : "call-ring"} />;
}

function Bars({ state }: { state: LinkState }) {
  const label = t.states[state];
  return (
    <span class={`call-sign bars is-${state}`} role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M6 18v-3" />
        <path d="M12 18v-7" />
        <path d="M18 18V6" />
      </svg>
    </span>
  );
}
