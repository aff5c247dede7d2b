import { Button } from "../../ui/Button";
import { LinkButtons } from "../lobby/Invite";
import { t } from "./texts";

export function ScreenLinkButtons({ secret }: { secret: string }) {
  const link = `${location.origin}/screen/${secret}`;
  return (
    <LinkButtons link={link} words={t.link} secret>
      {/* An anchor would show the secret in the browser's status bar. */}
      <Button small kind="primary" onClick={() => open(link, "_blank", "noopener")}>
        {t.open}
      </Button>
    </LinkButtons>
  );
}
