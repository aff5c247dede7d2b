// A nickname must not reorder the words round it, or be translated, and the names that the server
// gives have a Korean form. So a text takes a `Named`, never its string, and gives a `Phrase`.

import { type ComponentChild, h, type VNode } from "preact";
import { GONE_NAMES, LADDER } from "../protocol";
import { language } from ".";

/** Anything with a nickname: a seat, an event, a line of chat. */
export interface Named {
  nickname: string;
  bot?: unknown;
  player?: string | null;
  /** It has no Korean form, whoever else is called the same. */
  asTyped?: boolean;
}

/** A room's name, which is drawn as a nickname is. */
export const roomName = (name: string): Named => ({ nickname: name, asTyped: true });

type Part = string | Named;

/** Words with names among them. It is drawn as it is, and `bare` and `plain` make a string of it. */
export type Phrase = VNode<{ parts: Part[] }>;

export type Words = string | Phrase;

const IN_KOREAN = new Map<string, string>([
  ...Object.values(LADDER.characters).map(({ nickname, korean }) => [nickname, korean] as const),
  [GONE_NAMES.deleted, "(삭제된 계정)"],
  [GONE_NAMES.removed, "(삭제된 닉네임)"],
]);

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A bot that stands in for a player plays under that person's name. */
export const isBot = ({ bot, player }: Named): boolean => Boolean(bot) && !player;

function inLanguage(named: Named): string {
  const { nickname } = named;
  if (language.value !== "ko" || named.asTyped) return nickname;
  const numbered = isBot(named) ? nickname.replace(/^Bot (?=\d+$)/, "봇 ") : nickname;
  return IN_KOREAN.get(nickname) ?? numbered;
}

export function Name(props: { of: Named | undefined; class?: string }): VNode {
  return (
    <bdi class={props.class} translate={false}>
      {props.of && inLanguage(props.of)}
    </bdi>
  );
}

function Parts({ parts }: { parts: Part[] }): ComponentChild {
  const drawn = parts.map((part) => (typeof part === "string" ? part : <Name of={part} />));
  // One element keeps the sentence in one piece inside a flex box, and no style selects this one.
  return h("named-text", null, drawn);
}

function partsOf(value: Words | Named | number): Part[] {
  if (typeof value !== "object") return [String(value)];
  return "nickname" in value ? [value] : value.props.parts;
}

export function joined(values: Array<Words | Named | number>, separator = ""): Phrase {
  const parts: Part[] = [];
  for (const part of values.flatMap((it, at) => [at > 0 ? separator : "", ...partsOf(it)])) {
    const last = parts.at(-1);
    // A translator takes each text node by itself, so a run of words stays in one.
    if (typeof part === "string" && typeof last === "string") parts.splice(-1, 1, last + part);
    else parts.push(part);
  }
  return <Parts parts={parts} />;
}

/** The tag of a template that holds a name: say`${seat} folds.` */
export const say = (
  words: TemplateStringsArray,
  ...values: Array<Words | Named | number>
): Phrase => joined(words.flatMap((word, at) => [word, values[at] ?? ""]));

/** `list`, for names. */
export function listNames(names: Named[]): Phrase {
  const last = names.at(-1);
  if (language.value === "ko" || !last || names.length < 2) return joined(names, ", ");
  return say`${joined(names.slice(0, -1), ", ")} and ${last}`;
}

const toText = (words: Words | Named, dress: (name: string) => string): string =>
  partsOf(words)
    .map((part) => (typeof part === "string" ? part : dress(inLanguage(part))))
    .join("");

/** For text that is only read aloud, such as an `aria-label`. */
export const bare = (words: Words | Named): string => toText(words, (name) => name);

/** For text that is shown but holds no elements, such as a tab's title or a canvas. */
export const plain = (words: Words | Named): string =>
  toText(words, (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name));
