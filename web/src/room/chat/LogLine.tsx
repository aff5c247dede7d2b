import type { ChatLine } from "../../protocol";
import { Icon } from "../../ui/Icon";
import type { Line } from "../store/log";
import { findMember, isSeated, ownMember } from "../store/members";
import type { Room } from "../store/room";
import { Spoken } from "./ChatBox";
import { t } from "./texts";
import { wordEvent } from "./wording";

/** It takes no table, so that a new one does not word the whole log again. */
export function LogLine({ room, line }: { room: Room; line: Line }) {
  if ("chat" in line) return <Said room={room} line={line.chat} />;
  const worded = wordEvent(line.event, line.names, room.gameplays[line.game]);
  return (
    worded && (
      <p class={`line ${worded.kind}`}>
        <span role="img" aria-label={t.kinds[worded.kind]}>
          <Icon name={worded.kind === "game" ? "spade" : "info"} />
        </span>
        <span>{worded.text}</span>
      </p>
    )
  );
}

function Said({ room, line }: { room: Room; line: ChatLine }) {
  if (room.slots.isSilenced(line.player)) return null;
  const table = room.settled.value;
  const own = line.player === ownMember(table)?.player;
  const speaker = findMember(table, ({ player }) => player === line.player);
  // A line does not say whether it came from the rail, so the speaker's place now decides.
  const place = speaker ? !isSeated(speaker) && t.atRail : t.spectator;
  const choose = (): void => {
    room.chosenPerson.value = line;
  };
  return <Spoken line={line} own={own} place={line.seat === null && place} choose={choose} />;
}
