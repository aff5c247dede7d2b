import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "../../lib/storage";
import type { CallPeer, CallView, ClientMessage, Table } from "../../protocol";
import { memberNumbered } from "../../room/store/members";

const MOST_REMEMBERED = 200;

export const saidYes = ({ consent }: CallPeer): boolean =>
  consent === "agreed" || consent === "waiting";

/** Whom the player shares the call with. Their no acts at once, whether or not the room has heard it. */
export class Sharing {
  /** The room's view of the call, as it will be once the room has the player's answers. */
  readonly callers = computed(() => this.#view.value.peers.map((peer) => this.#asWanted(peer)));
  /** The people among them. */
  readonly peers = computed(() => this.callers.value.filter((it) => !this.isScreen(it.member)));
  readonly screen = computed(() => this.callers.value.find((it) => this.isScreen(it.member)));
  /** The player's yes to the screen outlasts its connection, and so must the way to take it back. */
  readonly isOnScreen = computed(() => {
    const member = this.#table.value?.room.screen?.member;
    if (member === undefined || this.#noes.value.includes(this.#identify(member).key)) return false;
    return this.#yeses.value.includes(member) || this.#agreedScreen.value === member;
  });
  /** The answers that the room's view lacks. */
  readonly unheard = computed(() =>
    this.#view.value.peers.flatMap((peer): ClientMessage[] => {
      const { member, consent } = this.#asWanted(peer);
      if (consent === peer.consent) return [];
      return [{ type: "call_agree", member, agree: consent !== "declined" }];
    }),
  );
  /** Each is a room's code and a player's id, or a screen's number. It outlasts the page, in case the room never heard. */
  readonly #noes = stored<string[]>("unshared", [], Array.isArray);
  /** By member, until the room has it. Said again later, a yes could undo a no. */
  readonly #yeses = signal<number[]>([]);
  readonly #agreedScreen = signal<number | null>(null);
  readonly #view: ReadonlySignal<CallView>;
  readonly #table: ReadonlySignal<Table | null>;
  readonly #isBlocked: (player: string) => boolean;

  constructor(
    view: ReadonlySignal<CallView>,
    table: ReadonlySignal<Table | null>,
    isBlocked: (player: string) => boolean,
  ) {
    this.#view = view;
    this.#table = table;
    this.#isBlocked = isBlocked;
    view.subscribe(({ peers }) => {
      const heard = peers.filter(saidYes).map(({ member }) => member);
      const screen = peers.find(({ member }) => this.isScreen(member));
      if (screen) this.#agreedScreen.value = saidYes(screen) ? screen.member : null;
      this.#yeses.value = this.#yeses.peek().filter((member) => !heard.includes(member));
    });
  }

  isScreen(member: number): boolean {
    return member === this.#table.value?.room.screen?.member;
  }

  answer(member: number, agree: boolean): void {
    const { key } = this.#identify(member);
    const others = this.#noes.value.filter((it) => it !== key);
    const yeses = this.#yeses.value.filter((it) => it !== member);
    batch(() => {
      this.#noes.value = agree ? others : [...others, key].slice(-MOST_REMEMBERED);
      this.#yeses.value = agree ? [...yeses, member] : yeses;
    });
  }

  /** For an effect. A block is also a no, which stands if the block fails or is lifted. */
  followBlocks(): void {
    for (const { member } of this.#view.value.peers) {
      const { player, key } = this.#identify(member);
      const isNew = player && this.#isBlocked(player) && !this.#noes.value.includes(key);
      if (isNew) this.answer(member, false);
    }
  }

  #asWanted(peer: CallPeer): CallPeer {
    const { player, key } = this.#identify(peer.member);
    if (!player && !this.isScreen(peer.member)) return { ...peer, link: null };
    if (this.#noes.value.includes(key) || (player && this.#isBlocked(player)))
      return { ...peer, consent: "declined", link: null };
    const saysYes = this.#yeses.value.includes(peer.member) && !saidYes(peer);
    return saysYes ? { ...peer, consent: "waiting" } : peer;
  }

  #identify(member: number): { player: string | null | undefined; key: string } {
    const table = this.#table.value;
    const player = memberNumbered(table, member)?.player;
    return { player, key: `${table?.room.code} ${player ?? member}` };
  }
}
