import { gameName } from "../../games/catalog";
import { Name, roomName, type Words } from "../../i18n/names";
import { wordRefusal } from "../../i18n/refusals";
import { api, isRefused } from "../../lib/api";
import { address } from "../../lib/router";
import type { Invitation } from "../../protocol";
import { Notice } from "../../ui/Notice";
import { useLoaded } from "../../ui/useLoaded";
import { t } from "./texts";

/** The sign-in page's opening words. `code` is the room that the visitor's link leads to. */
export function Greeting({ code }: { code: string | undefined }) {
  const invite = address.value.searchParams.get("invite");
  if (!code || !/^\d+$/.test(code)) return <Opening title={t.headline} pitch={t.pitch} />;
  if (!invite) return <Opening title={t.invited(code)} pitch={t.invitedPitch} />;
  return <Invited code={code} invite={invite} />;
}

/** A refusal is only a warning, because someone who has a seat there gets in by signing in. */
function Invited({ code, invite }: { code: string; invite: string }) {
  const path = `/api/rooms/${code}/invitation?${new URLSearchParams({ invite })}`;
  const { value: invitation } = useLoaded(path, () =>
    api<Invitation>("GET", path).catch((error: unknown) => {
      if (isRefused(error, "unknown_room")) return null;
      throw error;
    }),
  );
  // Not answered yet, or not at all.
  if (invitation === undefined) return <Opening title={t.invited(code)} pitch={t.invitedPitch} />;
  if (invitation === null) return <Opening title={t.inviteOver} pitch={t.inviteOverPitch} />;
  const { host, game, refusal } = invitation;
  const name = gameName(game).replaceAll(" ", "\u00a0");
  const title = host ? t.invitedBy({ nickname: host }, name) : t.invitedTo(name);
  return (
    <>
      {invitation.name && (
        <p class="welcome-room">
          <Name of={roomName(invitation.name)} />
        </p>
      )}
      <h1>{title}</h1>
      {refusal && <Notice tone="error">{`${t.cannotEnter} ${wordRefusal(refusal)}`}</Notice>}
      {invitation.in_person && <Notice>{t.inPersonPitch}</Notice>}
      <p class="welcome-pitch">{refusal ? t.seatedAlready : t.invitedPitch}</p>
    </>
  );
}

function Opening({ title, pitch }: { title: Words; pitch: string }) {
  return (
    <>
      <h1>{title}</h1>
      <p class="welcome-pitch">{pitch}</p>
    </>
  );
}
