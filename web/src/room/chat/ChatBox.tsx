import "./chat.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Name } from "../../i18n/names";
import type { ChatLine } from "../../protocol";
import { IconButton } from "../../ui/Button";
import type { Asked, Requests } from "../store/requests";
import { Composer } from "./Composer";
import { t } from "./texts";

const NEAR_END_PX = 40;

/** Where a chat's lines go: a room, or a tournament. */
interface Talk {
  requests: Pick<Requests<Asked>, "waiting">;
  unsent: Signal<string[]>;
  say(text: string): Promise<void>;
}

interface Props {
  talk: Talk;
  /** Beside the heading. A tap on it leads back to the latest line. */
  filter?: ComponentChildren;
  /** Beside the box to type in. */
  tools?: ComponentChildren;
  /** The log reads out its own lines. A room has an announcer for that. */
  speaks?: boolean;
  /** There is nobody to talk to, so it has only the game's lines, and no box. */
  logOnly?: boolean;
  /** The lines. */
  children: ComponentChildren;
}

/** A log that follows its latest line, over a box to type in. */
export function ChatBox({ talk, filter, tools, speaks, logOnly, children }: Props) {
  const title = logOnly ? t.gameLog : t.chat;
  const expanded = useSignal(false);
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
  const sendAgain = (text: string, at: number): void => {
    talk.unsent.value = talk.unsent.value.filter((_, other) => other !== at);
    void talk.say(text);
  };

  return (
    <aside
      class={expanded.value ? "chat expanded" : "chat"}
      data-log-only={logOnly}
      aria-label={title}
    >
      <div class="chat-head" onClickCapture={() => (following.current = true)}>
        <h2>{title}</h2>
        {filter}
      </div>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={title}
        aria-live={speaks ? "polite" : "off"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          // Turning a phone scrolls the box too, and that is not the reader's doing.
          if (sizeOf(box) !== knownSize.current) return;
          following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
        }}
      >
        {children}
        {talk.unsent.value.map((text, at) => (
          <Undelivered key={at} text={text} mark={t.notSent} retry={() => sendAgain(text, at)} />
        ))}
        {talk.requests.waiting.value.map(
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
          label={(logOnly ? t.logToggle : t)[expanded.value ? "collapse" : "expand"]}
          onClick={toggle}
        />
        {!logOnly && <Composer say={(text) => talk.say(text)} />}
        {tools}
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

interface SpokenProps {
  line: ChatLine;
  own: boolean;
  /** Such as "watching". */
  place?: string | false;
  /** Opens the speaker's menu. */
  choose(): void;
}

export function Spoken({ line, own, place, choose }: SpokenProps) {
  const name = <Name of={line} />;
  return (
    <p class={own ? "line player own" : "line player"}>
      {own ? (
        <b>{name}</b>
      ) : (
        <button type="button" aria-haspopup="dialog" onClick={choose}>
          {name}
        </button>
      )}
      {place && <small> ({place})</small>} <bdi>{line.text}</bdi>
    </p>
  );
}
