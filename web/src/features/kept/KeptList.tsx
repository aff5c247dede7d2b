import "../../ui/list.css";
import "./yourRooms.css";
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { gameName } from "../../games/catalog";
import { language } from "../../i18n";
import { roomName, say } from "../../i18n/names";
import { orNameless } from "../../i18n/site";
import { roomPath } from "../../lib/roomAddress";
import type { KeptListing } from "../../protocol";
import { IconButton } from "../../ui/Button";
import { keptPath, listingPath } from "./paths";
import { Removal } from "./Removal";
import { Share } from "./Share";
import { t } from "./texts";

export function KeptList({ rooms, onRemoved }: { rooms: KeptListing[]; onRemoved(): void }) {
  const heading = useId();
  return (
    <section class="panel" aria-labelledby={heading}>
      <h2 id={heading}>{t.yourRooms}</h2>
      <ul class="entries kept-rooms plain-list">
        {rooms.map((room) => (
          <Entry key={room.invite} room={room} onRemoved={onRemoved} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ room, onRemoved }: { room: KeptListing; onRemoved(): void }) {
  const asking = useSignal(false);
  const words = useId();
  const game = gameName(room.game);
  const usual = room.mine ? t.ownRoom(game) : t.othersRoom(orNameless(room.owner), game);
  const title = room.name ? say`${roomName(room.name)}` : usual;
  const named = (nicknames: string[]) => nicknames.map((nickname) => ({ nickname }));
  // Under its own name, a room must still say whose it is.
  const regulars =
    room.name && !room.mine && room.owner ? [room.owner, ...room.regulars] : room.regulars;
  const day = new Date(room.used_at * 1000).toLocaleDateString(language.value, {
    month: "short",
    day: "numeric",
  });
  const removal = room.mine
    ? { yes: t.delete, warning: t.deleteWarning, path: keptPath(room) }
    : { yes: t.unlist, warning: t.unlistWarning, path: listingPath(room) };
  return (
    <li>
      <div id={words} class="entry-words">
        <b>{title}</b>{" "}
        {room.inside.length > 0 ? (
          <span class="kept-inside">{t.inside(named(room.inside))}</span>
        ) : (
          <>
            {regulars.length > 0 && <span class="muted">{t.regulars(named(regulars))}</span>}{" "}
            <span class="muted">{t.lastUsed(day)}</span>
          </>
        )}
      </div>
      <a class="button primary small" href={roomPath(room)} aria-describedby={words}>
        {t.open}
      </a>
      <Share room={room} describedBy={words} />
      <IconButton
        icon="close"
        label={removal.yes}
        aria-describedby={words}
        onClick={() => (asking.value = true)}
      />
      {asking.value && (
        <Removal {...removal} {...{ title, onRemoved }} onClose={() => (asking.value = false)} />
      )}
    </li>
  );
}
