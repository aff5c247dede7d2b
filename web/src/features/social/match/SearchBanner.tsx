import "./banner.css";
import { useEffect } from "preact/hooks";
import { play } from "../../../room/feel/sounds";
import type { RoomProps } from "../../../room/store/slots";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useTick } from "../../../ui/useTick";
import { endSearch, goToMatch, isLooking, type Search, search, startSearch } from "./search";
import { t, whyEnded } from "./texts";

const TICK_MS = 250;

/** Follows a search that goes on behind a game with a bot. */
export function SearchBanner({ room, table }: RoomProps) {
  const now = search.value;
  // Going to a match would walk out on them.
  const hasCompany = table.seats.some((seat, at) => seat.player && at !== table.you);
  useEffect(() => {
    if (hasCompany) endSearch();
  }, [hasCompany]);
  // A room that has closed on the player has nowhere to tell them of a match.
  useEffect(
    () => () => {
      if (!["open", "reconnecting", "left"].includes(room.status.peek())) endSearch();
    },
    [room],
  );
  if (!now || hasCompany) return null;
  if (now.state === "found") return <Found room={room} table={table} found={now} />;
  const looking = isLooking(now);
  return (
    <div class="notice search-banner">
      <Icon name="people" />
      <p role="status">{looking ? t.stillLooking : whyEnded(now)}</p>
      {!looking && (
        <Button small onClick={() => startSearch(now.game)}>
          {t.searchAgain}
        </Button>
      )}
      <IconButton icon="close" label={looking ? t.stopLooking : t.dismiss} onClick={endSearch} />
    </div>
  );
}

function Found({ room, table, found }: RoomProps & { found: Extract<Search, { state: "found" }> }) {
  useTick(TICK_MS);
  useEffect(() => play("joined"), []);
  const go = (): void => {
    room.send({ type: "leave" });
    goToMatch(found.code);
  };
  return (
    <div class="notice search-banner found">
      <p role="alert">
        <b>{found.rated ? t.foundRated : t.found}</b> {table.phase === "playing" && t.givesUp}
      </p>
      <span role="timer">
        {t.seconds(Math.max(0, Math.ceil((found.until - performance.now()) / 1000)))}
      </span>
      <Button small kind="primary" onClick={go}>
        {t.goToMatch}
      </Button>
      <IconButton icon="close" label={t.stayHere} onClick={endSearch} />
    </div>
  );
}
