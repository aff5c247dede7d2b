import "./invite.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { gameName } from "../../games/catalog";
import { brand } from "../../lib/brand";
import { roomPath } from "../../lib/roomAddress";
import type { Table } from "../../protocol";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { lazy } from "../../ui/lazy";
import { hidesCode } from "../store/seating";
import { t } from "./texts";

export const QrCode = lazy(async () => (await import("./QrCode")).QrCode);
const COPIED_MS = 2500;

/** For friends who are close enough to scan it. */
export function InviteQr({ table }: { table: Table }) {
  return (
    <div class="qr-frame">
      <QrCode text={location.origin + roomPath(table.room)} label={t.qrCode} />
    </div>
  );
}

export function InviteButtons({ table }: { table: Table }) {
  return (
    <LinkButtons
      link={location.origin + roomPath(table.room)}
      words={{ name: t.inviteLink, title: t.invite, copy: t.copyInvite, share: t.share }}
      text={t.inviteText(gameName(table.game), table.room.code)}
      secret={hidesCode(table)}
    />
  );
}

interface Props {
  link: string;
  words: { name: string; title: string; copy: string; share: string };
  /** Goes with the link when it is shared. */
  text?: string;
  /** The page may be on a stream, so the link is never legible on it. */
  secret: boolean;
  children?: ComponentChildren;
}

export function LinkButtons({ link, words, text, secret, children }: Props) {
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
    navigator.share({ title: brand.name, text, url: link }).catch((error: Error) => {
      showing.value = error.name !== "AbortError";
    });
  };
  return (
    <div class="row invite">
      <Button small icon={copied.value ? "check" : "copy"} onClick={copy}>
        <span aria-live="polite">{copied.value ? t.copied : words.copy}</span>
      </Button>
      {/* The system's sheet shows the link. A phone needs it, and is seldom what is streamed. */}
      {"share" in navigator && (!secret || matchMedia("(pointer: coarse)").matches) && (
        <IconButton kind="plain" icon="share" label={words.share} onClick={share} />
      )}
      {!secret && <IconButton kind="plain" icon="qr" label={t.qrCode} onClick={show(true)} />}
      {children}
      {showing.value && (
        <Dialog title={words.title} onClose={show(false)}>
          {!secret && (
            <div class="qr-frame">
              <QrCode text={link} label={t.qrCode} />
            </div>
          )}
          <Field
            label={words.name}
            {...(secret && { class: "input veiled", hint: t.veiled })}
            value={link}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </div>
  );
}
