import "./chat.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name } from "../../i18n/names";
import type { ChatLine } from "../../protocol";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Line } from "../store/log";
import { findMember, isSeated, ownMember } from "../store/members";
import type { RoomProps } from "../store/slots";
import { Composer } from "./Composer";
import { Reactions } from "./Reactions";
import { t } from "./texts";
import { wordEvent } from "./wording";

const NEAR_END_PX = 40;

export function Chat({ room, table }: RoomProps) {
  const expanded = useSignal(false);
  const talkOnly = useSignal(false);
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const knownSize = useRef("");
  const follow = (): void => {
    const box = log.current;
    if (!box) return;
    knownSize.current = sizeOf(box);
    if (following.current) box.scrollTo(0, box.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const resized = new ResizeObserver(follow);
    if (log.current) resized.observe(log.current);
    return () => resized.disconnect();
  }, []);
  const toggle = (): void => {
    following.current = true;
    expanded.value = !expanded.value;
  };
  const filter = (): void => {
    following.current = true;
    talkOnly.value = !talkOnly.value;
  };
  const sendAgain = (text: string, at: number): void => {
    room.unsent.value = room.unsent.value.filter((_, other) => other !== at);
    void room.say(text);
  };
  const lines = room.lines.value.filter((line) => "chat" in line || !talkOnly.value);

  return (
    <aside class={expanded.value ? "chat expanded" : "chat"} aria-label={t.chat}>
      <div class="chat-head">
        <h2>{t.chat}</h2>
        <Button kind="quiet" small aria-pressed={talkOnly.value} onClick={filter}>
          {t.talkOnly}
        </Button>
      </div>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={t.chat}
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          // Turning a phone scrolls the box too, and that is not the reader's doing.
          if (sizeOf(box) !== knownSize.current) return;
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
        }}
      >
        {lines.map((line) => (
          <LogLine key={line.id} room={room} line={line} table={table} />
        ))}
        {room.unsent.value.map((text, at) => (
          <Undelivered key={at} text={text} mark={t.notSent} retry={() => sendAgain(text, at)} />
        ))}
        {room.requests.waiting.value.map(
          ({ id, message }) =>
            message.type === "chat" && (
              <Undelivered key={id} text={message.text} mark={t.sending} />
            ),
        )}
      </div>
      <div class="chat-bar">
        <IconButton
          class="chat-toggle"
          icon={expanded.value ? "down" : "up"}
          label={expanded.value ? t.collapse : t.expand}
          onClick={toggle}
        />
        <Composer room={room} />
        {table.you !== null && <Reactions room={room} />}
      </div>
    </aside>
  );
}

const sizeOf = (box: HTMLElement): string => `${box.clientWidth} ${box.clientHeight}`;

/** A line of your own that nobody else has yet. */
function Undelivered({ text, mark, retry }: { text: string; mark: string; retry?(): void }) {
  return (
    <p class="line player own undelivered">
      <bdi>{text}</bdi> <small>({mark})</small>{" "}
      {retry && (
        <button type="button" onClick={retry}>
          {t.sendAgain}
        </button>
      )}
    </p>
  );
}

function LogLine({ room, table, line }: RoomProps & { line: Line }) {
  if ("chat" in line) return <Said room={room} table={table} line={line.chat} />;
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

function Said({ room, table, line }: RoomProps & { line: ChatLine }) {
  if (room.slots.isSilenced(line.player)) return null;
  const own = line.player === ownMember(table)?.player;
  const speaker = findMember(table, ({ player }) => player === line.player);
  // A line does not say whether it came from the rail, so the speaker's place now decides.
  const place = speaker ? !isSeated(speaker) && t.atRail : t.spectator;
  const name = <Name of={line} />;
  return (
    <p class={own ? "line player own" : "line player"}>
      {own ? (
        <b>{name}</b>
      ) : (
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => (room.chosenPerson.value = line)}
        >
          {name}
        </button>
      )}
      {line.seat === null && place && <small> ({place})</small>} <bdi>{line.text}</bdi>
    </p>
  );
}
