import { useSignal } from "@preact/signals";
import { roomPath } from "../../lib/roomAddress";
import type { KeptListing } from "../../protocol";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/Toasts";
import { t } from "./texts";

/** Shares a kept room's link without opening the room. The link's preview has its name. */
export function Share({ room, describedBy }: { room: KeptListing; describedBy: string }) {
  const url = location.origin + roomPath(room);
  const showing = useSignal(false);
  const share = async (): Promise<void> => {
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      toast(t.copied, "success");
    } catch (error) {
      // Plain http has no clipboard, so the link is shown to be copied by hand.
      showing.value = (error as Error).name !== "AbortError";
    }
  };
  return (
    <>
      <IconButton
        kind="plain"
        icon="share"
        label={t.share}
        aria-describedby={describedBy}
        onClick={share}
      />
      {showing.value && (
        <Dialog title={t.share} onClose={() => (showing.value = false)}>
          <Field
            label={t.link}
            value={url}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
