import { signal } from "@preact/signals";
import type { ClientMessage, Refusal, TournamentRequest } from "../../protocol";

export type Asked = ClientMessage | TournamentRequest;

/** These mean the same however late they come. Any other is for the moment in which it was asked. */
const TIMELESS: Asked["type"][] = [
  "chat",
  "leave",
  "lock",
  "hide_code",
  "lift_bar",
  "remove",
  "remove_spectator",
  "join",
  "withdraw",
  "close_entry",
];
const isTimeless = (message: Asked): boolean =>
  TIMELESS.includes(message.type) || (message.type === "show_cards" && !message.agree);
/** Asking for one of these twice is asking for two. */
const COUNTED: Asked["type"][] = ["chat", "add_bot"];
const MOST_WAITING = 20;

const TOO_MANY: Refusal = { code: "too_fast", message: "" };
const TOO_LATE: Refusal = { code: "illegal_action", message: "" };

interface Request<Message> {
  id: number;
  message: Message;
  moment: string;
  answered: Promise<Refusal | null>;
  settle(refusal: Refusal | null): void;
}

/**
 * What the player has asked of a room or a tournament, until it answers. They go one at a time, so that after a
 * lost connection the room's receipts can say whether the one that was on its way arrived.
 */
export class Requests<Message extends Asked = ClientMessage> {
  /** Oldest first. */
  readonly waiting = signal<Request<Message>[]>([]);
  /** It starts at random, since the receipts may be for another of the player's pages. */
  #lastId = Math.floor(Math.random() * 1e7);
  #isOpen = false;
  readonly #send: (message: Message & { id: number }) => void;

  constructor(send: (message: Message & { id: number }) => void) {
    this.#send = send;
  }

  newId(): number {
    return ++this.#lastId;
  }

  /** The latest of this type that has no answer yet. */
  pending<Type extends Message["type"]>(type: Type): Extract<Message, { type: Type }> | undefined {
    const latest = this.#latest(type, this.waiting.value);
    return latest?.message as Extract<Message, { type: Type }> | undefined;
  }

  /** Gives null once the room has taken it, and otherwise why not. */
  add(message: Message, moment: string): Promise<Refusal | null> {
    const waiting = this.waiting.peek();
    const twin = COUNTED.includes(message.type) ? undefined : this.#latest(message.type, waiting);
    if (twin && JSON.stringify(twin.message) === JSON.stringify(message)) return twin.answered;
    if (waiting.length >= MOST_WAITING && message.type !== "leave")
      return Promise.resolve(TOO_MANY);
    let settle: Request<Message>["settle"] = () => {};
    const answered = new Promise<Refusal | null>((resolve) => {
      settle = resolve;
    });
    const request = { id: this.newId(), message, moment, answered, settle };
    this.waiting.value = [...waiting, request];
    if (waiting.length === 0) this.#sendFirst();
    return answered;
  }

  answer(id: number | undefined, refusal: Refusal | null): void {
    const [first, ...rest] = this.waiting.peek();
    if (!first || first.id !== id) return;
    // A leave stands until the room has closed the socket.
    if (first.message.type === "leave" && !refusal) return;
    this.waiting.value = rest;
    first.settle(refusal);
    this.#sendFirst();
  }

  /** Nothing is sent until `resume`. */
  suspend(): void {
    this.#isOpen = false;
  }

  /** For a new connection, with the ids that the room has `done`. Whether any came too late. */
  resume(done: number[], now: string): boolean {
    if (this.#isOpen) return false;
    for (const id of done) this.answer(id, null);
    const isLate = ({ message, moment }: Request<Message>): boolean =>
      !isTimeless(message) && moment !== now;
    const late = this.waiting.peek().filter(isLate);
    this.waiting.value = this.waiting.peek().filter((request) => !isLate(request));
    for (const request of late) request.settle(TOO_LATE);
    this.#isOpen = true;
    this.#sendFirst();
    return late.length > 0;
  }

  #latest(type: Message["type"], among: Request<Message>[]): Request<Message> | undefined {
    return among.findLast(({ message }) => message.type === type);
  }

  #sendFirst(): void {
    const [first] = this.waiting.peek();
    if (first && this.#isOpen) this.#send({ ...first.message, id: first.id });
  }
}
