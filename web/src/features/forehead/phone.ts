import { effect, signal, untracked } from "@preact/signals";
import type { ServerMessage, Table } from "../../protocol";
import { soundOn } from "../../room/feel/sounds";
import type { Room } from "../../room/store/room";
import { BlindTurn } from "./blindTurn";
import type { Gesture } from "./gestures";
import { hasLeft, isLowered, isUpright, type Pose } from "./pose";
import { pose, startSensor, stopSensor } from "./sensor";
import { t } from "./texts";
import { askForSound, fallSilent, playTune, tell } from "./voice";

export const COUNT_FROM = 3;
export const COUNT_MS = 1000;

/** `deal` names the card that the countdown was for. At 0 the count waits for the phone to face away. */
export type Held =
  | { shows: "count"; deal: string; count: number }
  | { shows: "card"; deal: string; card: string }
  | { shows: "back" };

/** Decides when your card is on the screen. Nothing else reads `room.ownCard` to draw it. */
export class Phone {
  /** Null in the hand. */
  readonly held = signal<Held | null>(null);
  readonly turn: BlindTurn;
  readonly #room: Room;
  /** How the phone was held when a card last came up. Null if none has since it left the hand. */
  #raised: Pose | null = null;
  /** How it was held when its owner last read it. Null until the sensor says. */
  #inHand: Pose | null = null;
  #counting: ReturnType<typeof setTimeout> | undefined;
  /** This touch only answered a countdown, so it dials nothing. */
  #answered = false;
  #hasAsked = false;

  constructor(room: Room) {
    this.#room = room;
    this.turn = new BlindTurn(room);
  }

  /** Starts to follow the room, the sensor and the page. Returns the undo. */
  attach(): () => void {
    const room = this.#room;
    const stopped = new AbortController();
    const options = { capture: true, signal: stopped.signal };
    const cover = (event: Event): void => {
      if (event.target === window || document.hidden) this.cover();
    };
    for (const away of ["visibilitychange", "pagehide", "blur"])
      addEventListener(away, cover, options);
    for (const touch of ["pointerdown", "keydown"])
      addEventListener(touch, () => this.#sayHere(), options);
    const undos = [
      stopSensor,
      pose.subscribe((now) => this.#followPose(now)),
      effect(() => {
        const [deal, scene] = [this.#deal(), room.stage.scene.value];
        untracked(() => this.#followDeal(deal, scene !== null));
      }),
      room.yourTurn.subscribe(() => this.#followTurn()),
      room.subscribe((message) => this.#report(message)),
    ];
    return () => {
      for (const undo of undos) undo();
      stopped.abort();
      this.cover();
      this.turn.forget();
      fallSilent();
    };
  }

  /** Call it from a tap. The room asks for the wake lock on any tap. */
  prepare(): Promise<void> {
    // A player who turns the sound off again is left in peace.
    if (!this.#hasAsked) soundOn.value = true;
    this.#hasAsked = true;
    askForSound();
    return startSensor();
  }

  /** Counts down to this round's card. */
  raise(): void {
    const deal = this.#deal();
    if (!deal || document.hidden) return;
    this.#room.stage.clear();
    if (!this.held.peek()) this.#inHand = pose.peek();
    this.#count(deal, COUNT_FROM);
  }

  cover(): void {
    // A nod can do it too, and the next blind touch would then press a button.
    if (this.held.peek()?.shows === "card" && !document.hidden) tell(t.covered, "roundOver");
    this.#hold(null);
    this.turn.hear("unclear");
  }

  hear(gesture: Gesture): void {
    const held = this.held.peek();
    const onlyAnswered = this.#answered && gesture === "tap";
    this.#answered = false;
    if (gesture === "hold") {
      this.cover();
    } else if (held?.shows === "card" && held.deal === this.#deal()) {
      this.turn.hear(onlyAnswered ? "unclear" : gesture);
      if (onlyAnswered) this.#followTurn();
    } else {
      this.turn.hear("unclear");
      if (held?.shows === "back" && gesture === "tap") this.raise();
    }
  }

  /** Null while you have no live card. */
  #deal(): string | null {
    const [table, card] = [this.#room.table.value, this.#room.ownCard.value];
    return table && card ? `${table.commitment} ${table.round} ${card}` : null;
  }

  #hold(held: Held | null): void {
    clearTimeout(this.#counting);
    if (!held) this.#raised = null;
    this.held.value = held;
  }

  #count(deal: string, count: number): void {
    this.#hold({ shows: "count", deal, count });
    const now = pose.peek();
    if (count > 0) {
      // Beeps, since a spoken "three" could be taken for the card.
      playTune("count");
      if (count === COUNT_FROM) tell(t.toForehead, "count");
      this.#counting = setTimeout(() => this.#count(deal, count - 1), COUNT_MS);
    } else if (now && !this.#facesAway(now)) {
      tell(t.holdUpright, "no");
    } else {
      this.#show(deal);
    }
  }

  /** Some people read with the phone upright, and are still reading when the count ends. */
  #facesAway(now: Pose): boolean {
    return isUpright(now) && (!!this.#raised || !this.#inHand || hasLeft(now, this.#inHand));
  }

  #show(deal: string): void {
    const card = this.#room.ownCard.peek();
    if (!card) return;
    this.#hold({ shows: "card", deal, card });
    this.#raised = pose.peek();
    if (this.#room.yourTurn.peek() === null) tell(t.cardIsUp, "shown");
    else this.#followTurn();
  }

  #followPose(now: Pose | null): void {
    const held = this.held.peek();
    if (!now || !held) return;
    // A sensor may report late, such as after its permission.
    this.#inHand ??= now;
    if (held.shows === "card") this.#raised ??= now;
    const isOnItsWayUp = held.shows === "count" && !this.#raised;
    if (!isOnItsWayUp && isLowered(now, this.#raised ?? now)) this.cover();
    else if (held.shows === "count" && held.count === 0 && this.#facesAway(now))
      this.#show(held.deal);
  }

  /** A card stays up through its reveal. Then the phone shows a back, and no button that a blind tap could press. */
  #followDeal(deal: string | null, isRevealing: boolean): void {
    const held = this.held.peek();
    if (!held || (held.shows === "back" ? deal : held.deal === deal)) return;
    if (held.shows === "card" && isRevealing) return;
    this.#hold(deal ? { shows: "back" } : null);
    tell(deal ? t.tapForNext : t.lowerIt, "roundOver");
  }

  #followTurn(): void {
    const [table, turn] = [this.#room.shown.peek(), this.#room.yourTurn.peek()];
    if (this.turn.pending.peek()?.turn !== turn) this.turn.forget();
    const held = this.held.peek();
    const isUp = held?.shows === "card" && held.deal === this.#deal();
    if (table && turn !== null && isUp) this.turn.sayTurn(table);
  }

  #sayHere(): void {
    this.#answered = isHurried(this.#room.table.peek()) && this.#room.venture({ type: "here" });
  }

  #report(message: ServerMessage): void {
    const isUp = this.held.peek() !== null;
    if (isUp && this.#room.tookBack === "move") tell(t.notPlayed, "no");
    if (message.type !== "table") return;
    for (const event of message.events) {
      if (event.kind === "hurried" && isHurried(message)) tell(t.hurried, "hurry");
      if (!isUp || !("seat" in event) || event.seat !== message.you) continue;
      if (event.kind === "bet") tell(t.betIsIn, "sent");
      if (event.kind !== "folded") continue;
      const own = message.seats[event.seat];
      const mayGuess = own && "guess" in own && own.folded && message.phase === "playing";
      tell(event.timed_out ? t.timedOut : mayGuess ? t.mayGuess : t.folded, "sent");
    }
  }
}

/** Someone has started a countdown on you. */
export const isHurried = (table: Table | null): boolean =>
  table?.room.settings.turn_seconds === 0 && table.clock !== null && table.to_act === table.you;
