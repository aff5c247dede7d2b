import { wordRefusal } from "../i18n/refusals";
import { t as site } from "../i18n/site";
import type { Ending } from "../lib/endings";
import type { ErrorCode, Refusal } from "../protocol";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { t } from "./texts";

const lasting: ErrorCode[] = ["unknown_room", "invite_expired", "removed", "private_duel"];

interface Props {
  ending: Exclude<Ending, "left">;
  refusal: Refusal | null;
  /** Its link opens it again. */
  kept?: boolean;
  /** Where leaving leads. */
  home?: string;
  retry?(): void;
}

/** Why the player is not in the room, and what they can do about it. */
export function Closed({ ending, refusal, kept, home = "/", retry }: Props) {
  const refused = ending === "refused" && refusal;
  const retryLabel =
    (ending === "replaced" && t.playHere) ||
    (ending === "expired" && kept && t.reopen) ||
    (refused && !lasting.includes(refused.code) && site.retry);
  return (
    <Page title={t.closedTitles[ending]} narrow>
      <Notice tone="error">{refused ? wordRefusal(refused) : t.closedCauses[ending]}</Notice>
      <div class="row">
        {retryLabel && (
          <Button kind="primary" onClick={retry}>
            {retryLabel}
          </Button>
        )}
        <a class="button" href={home}>
          {home === "/" ? site.toMainPage : t.toTournament}
        </a>
      </div>
    </Page>
  );
}
