import "./picture.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { drawPoster } from "./draw";
import type { Still } from "./moments";
import { inWords, type Poster } from "./poster";
import { t } from "./texts";

const SAVE_ICON = "M12 4v11M7 11l5 5 5-5M5 20h14";

interface Props {
  poster: Poster;
  /** By seat. A seat without one shows its picture. */
  stills?(): Promise<Array<Still | null>>;
}

/** Draws the poster once, and offers to save or share it. */
export function Picture({ poster, stills = async () => [] }: Props) {
  const made = useSignal<{ file: File; address: string } | null>(null);
  const fault = useSignal<"failed" | "notShared" | null>(null);
  useLayoutEffect(() => {
    const making = stills()
      .then(async (taken) => {
        const blob = await drawPoster(poster, taken);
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
