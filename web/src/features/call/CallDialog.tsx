import { useEffect, useId } from "preact/hooks";
import { ownMember } from "../../room/store/members";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { PrivacyLink } from "../../ui/PrivacyLink";
import { type Call, hideAddress } from "./call";
import type { Device } from "./device";
import { FaceVideo } from "./FaceVideo";
import { deviceIcons } from "./icons";
import { AllowPictures } from "./PictureConsent";
import { AllowScreen } from "./ScreenConsent";
import { SpeakingRing } from "./SeatFace";
import { t } from "./texts";

const wearsCards = (call: Call): boolean => Boolean(call.room.gameplay.value?.foreheadCard);

export const headphoneAdvice = (call: Call): string =>
  wearsCards(call) ? t.headphonesForSecrets : t.headphones;

/** The preview before joining, and the call's settings after. */
export function CallDialog({ call, onClose }: { call: Call; onClose(): void }) {
  const devices = [call.camera, call.microphone];
  const joined = call.joined.value;
  const join = (): void => {
    call.joined.value = true;
    onClose();
  };
  const leave = (): void => {
    call.leave();
    onClose();
  };
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Preview call={call} />
      <div class="dock-row">
        {devices.map((device) => (
          <Button
            key={device.kind}
            class="call-toggle"
            aria-pressed={device.wanted.value}
            onClick={() => device.toggle()}
          >
            <Icon path={deviceIcons[device.kind][device.wanted.value ? "on" : "off"]} />
            {t[device.kind]}
          </Button>
        ))}
      </div>
      {devices.some(({ asking }) => asking.value === "long") && <Notice>{t.unanswered}</Notice>}
      {devices.map((device) => (
        <DeviceDetails key={device.kind} device={device} />
      ))}
      {call.microphone.track.value && <Notice>{headphoneAdvice(call)}</Notice>}
      <Switch
        label={t.hideAddress}
        hint={t.hideAddressHint}
        checked={hideAddress.value}
        onChange={(checked) => {
          hideAddress.value = checked;
        }}
      />
      <AllowPictures />
      <AllowScreen call={call} />
      <p class="field-note">
        {t.neverStored} <PrivacyLink />
      </p>
      {joined ? (
        <Button kind="danger" onClick={leave}>
          {t.leave}
        </Button>
      ) : (
        <Button kind="primary" onClick={join}>
          {devices.some((device) => device.wanted.value) ? t.join : t.watch}
        </Button>
      )}
    </Dialog>
  );
}

function Preview({ call }: { call: Call }) {
  const table = call.room.table.value;
  const track = call.camera.track.value;
  const wearsCard = wearsCards(call);
  return (
    <div class="call-portrait">
      <Avatar src={ownMember(table)?.avatar ?? null} />
      {track && <FaceVideo track={track} mirrored wearsCard={wearsCard} />}
      <SpeakingRing call={call} member={call.ownMember.value} />
      <div class="portrait call-wearer">
        {wearsCard && (
          <div class="seat-card">
            <Card card={null} />
          </div>
        )}
      </div>
    </div>
  );
}

/** Why a device is off, or the choice among several. */
function DeviceDetails({ device }: { device: Device }) {
  const id = useId();
  useEffect(() => {
    const closed = new AbortController();
    navigator.mediaDevices?.addEventListener("devicechange", () => device.list(), closed);
    return () => closed.abort();
  }, [device]);

  const [fault, choices] = [device.fault.value, device.choices.value];
  if (fault) return <Notice tone="error">{t.faults[fault](t[device.kind])}</Notice>;
  if (device.interrupted.value) return <Notice tone="error">{t.interrupted[device.kind]}</Notice>;
  if (!device.wanted.value || choices.length < 2) return null;
  return (
    <div class="call-choice">
      <label for={id}>{t.which[device.kind]}</label>
      <select
        id={id}
        class="input"
        value={device.track.value?.getSettings().deviceId}
        onChange={(event) => device.choose(event.currentTarget.value)}
      >
        {choices.map(({ deviceId, label }) => (
          <option key={deviceId} value={deviceId}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
