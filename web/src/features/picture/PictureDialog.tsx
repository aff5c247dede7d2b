import "./picture.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Countdown } from "../../room/feel/Countdown";
import type { Room } from "../../room/store/room";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { drawPoster } from "./draw";
import type { Moment, Moments } from "./moments";
import { inWords, posterOf } from "./poster";
import { t } from "./texts";

const SAVE_ICON = "M12 4v11M7 11l5 5 5-5M5 20h14";

interface Props {
  moments: Moments;
  moment: Moment;
}

export function PictureDialog({ moments, moment }: Props) {
  const { room, cameras } = moments;
  const close = (): void => {
    moments.open.value = null;
  };
  const allowed = moment.table.seats.map(({ member }) => cameras.allow(room, member));
  return (
    <Dialog title={t.title} onClose={close}>
      {/* By its key, a withdrawn consent takes the old picture away at once. */}
      <Picture key={allowed.join()} room={room} moment={moment} allowed={allowed} />
      <WayBack room={room} close={close} />
      <cameras.Consent room={room} />
    </Dialog>
  );
}

function Picture({ room, moment, allowed }: { room: Room; moment: Moment; allowed: boolean[] }) {
  const made = useSignal<{ file: File; address: string } | null>(null);
  const fault = useSignal<"failed" | "notShared" | null>(null);
  const poster = posterOf(moment.table, room.gameplays[moment.table.game]);
  useLayoutEffect(() => {
    const making = moment
      .stills()
      .then(async (stills) => {
        const blob = await drawPoster(
          poster,
          stills.map((still, seat) => (allowed[seat] ? still : null)),
        );
        const file = new File([blob], `facecard-${Date.now()}.jpg`, { type: blob.type });
        made.value = { file, address: URL.createObjectURL(file) };
      })
      .catch(() => {
        fault.value = "failed";
      });
    return () => void making.then(() => made.value && URL.revokeObjectURL(made.value.address));
  }, []);

  const { file, address } = made.value ?? {};
  // An empty file asks the same question, so the buttons hold still while the picture is drawn.
  const files = [file ?? new File([], "facecard.jpg", { type: "image/jpeg" })];
  const share = (): void => {
    fault.value = null;
    navigator.share({ files }).catch((error: Error) => {
      if (error.name !== "AbortError") fault.value = "notShared";
    });
  };
  const shares = navigator.canShare?.({ files });
  return (
    <>
      <div class="picture" aria-busy={!file && !fault.value}>
        {address && <img src={address} alt={inWords(poster)} />}
      </div>
      <Notice tone="error">{fault.value && t[fault.value]}</Notice>
      <div class="dock-row">
        <a
          class={shares ? "button" : "button primary"}
          href={address}
          download={file?.name}
          aria-disabled={!file}
        >
          <Icon path={SAVE_ICON} />
          {t.save}
        </a>
        {shares && (
          <Button kind="primary" icon="share" busy={!file} onClick={share}>
            {t.share}
          </Button>
        )}
      </div>
    </>
  );
}

/** The dialog covers the table and silences its announcer, so this tells of the player's turn. */
function WayBack({ room, close }: { room: Room; close(): void }) {
  const table = room.table.value;
  const yours = room.yourTurn.value !== null;
  return (
    <div class={yours ? "picture-turn yours" : "picture-turn"}>
      <p>
        <span role="alert">{yours && t.yourTurn}</span>{" "}
        {yours && table?.clock && !table.hold && (
          <Countdown room={room} ms={table.clock.remaining_ms} />
        )}
      </p>
      <Button small kind={yours ? "primary" : "quiet"} onClick={close}>
        {t.back}
      </Button>
    </div>
  );
}
