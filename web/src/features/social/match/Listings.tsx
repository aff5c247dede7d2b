import "../../../ui/list.css";
import { useId } from "preact/hooks";
import { gameName } from "../../../games/catalog";
import { houseRulesOn } from "../../../games/options";
import { t as site } from "../../../i18n/site";
import type { RoomSummary } from "../../../protocol";
import { t } from "./texts";

export function Listings({ rooms }: { rooms: RoomSummary[] }) {
  const heading = useId();
  return (
    <section class="panel" aria-labelledby={heading}>
      <h2 id={heading}>{t.openRooms}</h2>
      <ul class="entries plain-list">
        {rooms.map((room) => (
          <Listing key={room.code} room={room} />
        ))}
      </ul>
    </section>
  );
}

function Listing({ room: { code, host, phase, players, settings } }: { room: RoomSummary }) {
  const name = useId();
  const hasSeat = phase !== "playing" && players < settings.max_players;
  const facts = [
    gameName(settings.game),
    phase === "playing" ? t.inPlay : t.seated(players, settings.max_players),
    site.chips(settings.chips),
    ...houseRulesOn(settings).map(({ label }) => label),
  ];
  return (
    <li>
      <div id={name} class="entry-words">
        <b>{t.hostsRoom({ nickname: host ?? "" })}</b>{" "}
        <span class="muted">{facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join(" · ")}</span>
      </div>
      <a
        class={hasSeat ? "button primary small" : "button small"}
        href={hasSeat ? `/r/${code}` : `/r/${code}?watch=1`}
        aria-describedby={name}
      >
        {hasSeat ? t.join : t.watch}
      </a>
    </li>
  );
}
