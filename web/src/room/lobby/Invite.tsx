import { useSignal } from "@preact/signals";
import { gameName } from "../../games/catalog";
import { brand } from "../../lib/brand";
import { roomPath } from "../../lib/roomAddress";
import type { Table } from "../../protocol";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { lazy } from "../../ui/lazy";
import { t } from "./texts";

const QrCode = lazy(async () => (await import("./QrCode")).QrCode);
const COPIED_MS = 2500;

export function InviteButtons({ table }: { table: Table }) {
  const link = location.origin + roomPath(table.room);
  const copied = useSignal(false);
  const showing = useSignal(false);
  const show = (on: boolean) => (): void => {
    showing.value = on;
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      copied.value = true;
      setTimeout(() => {
        copied.value = false;
      }, COPIED_MS);
    } catch {
      // Plain http has no clipboard, so the link is shown to be copied by hand.
      showing.value = true;
    }
  };
  const share = (): void => {
    const text = t.inviteText(gameName(table.game), table.room.code);
    navigator.share({ title: brand.name, text, url: link }).catch((error: Error) => {
      showing.value = error.name !== "AbortError";
    });
  };
  return (
    <div class="row invite">
      <Button small icon={copied.value ? "check" : "copy"} onClick={copy}>
        <span aria-live="polite">{copied.value ? t.copied : t.copyInvite}</span>
      </Button>
      {"share" in navigator && (
        <IconButton kind="plain" icon="share" label={t.share} onClick={share} />
      )}
      <IconButton kind="plain" icon="qr" label={t.qrCode} onClick={show(true)} />
      {showing.value && (
        <Dialog title={t.invite} onClose={show(false)}>
          <div class="qr-frame">
            <QrCode text={link} label={t.qrCode} />
          </div>
          <Field
            label={t.inviteLink}
            value={link}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </div>
  );
}
