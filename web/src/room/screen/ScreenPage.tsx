// What every big screen has, whether it shows a room or a tournament.

import "./screen.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { wordRefusal } from "../../i18n/refusals";
import { brand } from "../../lib/brand";
import { setAddress } from "../../lib/router";
import type { Refusal } from "../../protocol";
import { useTitle } from "../../ui/useTitle";
import { keepAwake } from "../feel/screen";
import { QrCode } from "../lobby/QrCode";
import type { Status } from "../store/room";
import { t as words } from "../texts";
import { t } from "./texts";
import { hasEnded } from "./watch";

export function ScreenPage({ secret, children }: { secret: string; children: ComponentChildren }) {
  useTitle(words.bigScreen);
  useLayoutEffect(() => setAddress(`/screen/${secret}`, true), [secret]);
  useLayoutEffect(() => keepAwake(signal(true)), []);
  return <main class="big-screen">{children}</main>;
}

/** Fills the screen while it has nothing to show, and says why. */
export function Blank({ status, refusal }: { status: Status; refusal: Refusal | null }) {
  const waiting = status === "refused" && refusal && `${cause(refusal)} ${t.triesAgain}`;
  const [title, detail] = hasEnded(status, refusal)
    ? [t.ended, status === "expired" ? t.closed : t.askAgain]
    : [t.connecting, waiting];
  return (
    <div class="screen-blank" role="status">
      <img src={brand.logo} alt="" />
      <h1>{title}</h1>
      {detail && <p>{detail}</p>}
    </div>
  );
}

const cause = (refusal: Refusal): string =>
  refusal.code === "no_spectators" ? t.full : wordRefusal(refusal);

export function ScreenBar({ status, children }: { status: Status; children: ComponentChildren }) {
  return (
    <header class="screen-bar">
      {children}
      {status === "reconnecting" && (
        <p class="screen-flag" role="alert">
          {t.reconnecting}
        </p>
      )}
    </header>
  );
}

/** The way in, for the phones in the room. `children` are for those who would rather type. */
export function Door({ path, children }: { path: string; children: ComponentChildren }) {
  return (
    <section class="screen-door">
      <h2>{t.scan}</h2>
      <QrCode text={location.origin + path} label={t.qrCode} />
      {children}
    </section>
  );
}
