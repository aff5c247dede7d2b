// The one tournament that this tab follows. It outlasts its page, so that a player's duel opens by
// itself wherever on the site they are.

import { computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { roomPath } from "../../lib/roomAddress";
import { address, navigate } from "../../lib/router";
import { loadSession, me } from "../../lib/session";
import type { CreatedRoom } from "../../protocol";
import { keepAwake } from "../../room/feel/screen";
import { play, unlockSound } from "../../room/feel/sounds";
import { toast } from "../../ui/Toasts";
import { t } from "./boardTexts";
import { isReplay, standingOf } from "./field";
import { TournamentStore } from "./store";

/** A page that is hidden, or did not play the last duel, waits this long for each. */
const GIVE_WAY_MS = 2000;
/** Long enough for the next page to load and take the connection over. */
const LINGER_MS = 20_000;

export const duelPath = (id: string, room: CreatedRoom): string => `${roomPath(room)}&t=${id}`;
export const watchPath = (id: string, code: string): string => `/r/${code}?watch=1&t=${id}`;

export class Following {
  readonly id: string;
  readonly store: TournamentStore;
  /** How many parts of the page show it. */
  readonly shown = signal(0);
  /** The code of the latest duel in which this page had the seat. */
  seatedIn: string | null = null;
  #opened: string | null = null;
  readonly #undos: Array<() => void>;

  constructor(id: string) {
    const account = me.peek()?.id ?? "";
    const query = new URLSearchParams({ refusal: "frame", account });
    const store = new TournamentStore(`/api/tournaments/${encodeURIComponent(id)}/socket?${query}`);
    [this.id, this.store] = [id, store];
    const plays = computed(() => {
      const now = store.tournament.value;
      return !!now && now.phase !== "over" && standingOf(now, now.you)?.status === "playing";
    });
    const duelCode = computed(() => store.tournament.value?.your_duel?.code);
    // A listener of its own, since a room removes `unlockSound` as it closes.
    const unlock = (): void => unlockSound();
    addEventListener("click", unlock);
    this.#undos = [
      () => removeEventListener("click", unlock),
      // A phone that locks between duels would miss the next.
      keepAwake(plays),
      effect(() => (duelCode.value ? untracked(() => this.#announceDuel()) : undefined)),
      effect(() => {
        if (this.shown.value > 0 || plays.value) return;
        const timer = setTimeout(() => this.stop(), LINGER_MS);
        return () => clearTimeout(timer);
      }),
      me.subscribe((now) => now?.id === account || this.stop()),
      store.status.subscribe((status) => status === "signed_out" && void loadSession()),
    ];
  }

  stop(): void {
    for (const undo of this.#undos) undo();
    this.store.close();
    if (followed.peek() === this) followed.value = null;
  }

  /** Returns the undo. */
  #announceDuel(): (() => void) | undefined {
    const tournament = this.store.tournament.peek();
    const duel = tournament?.your_duel;
    if (!tournament || !duel || duel.code === this.#opened) return undefined;
    const isSpare = this.#opened !== this.seatedIn;
    this.#opened = duel.code;
    const isThere = (): boolean => address.peek().pathname === `/r/${duel.code}`;
    if (isThere()) return undefined;
    play("begins");
    const isDecider = tournament.duels.some(
      (it) => it.code === duel.code && isReplay(tournament, it),
    );
    const open = (): void => {
      if (isThere()) return;
      // A replaced page is not asked about, as one with a game in play would be.
      const replace = address.peek().pathname.startsWith("/r/");
      // With `resume`, it leaves the seat to another of the player's pages that has it.
      navigate(`${duelPath(this.id, duel)}&resume=1`, { replace });
      // The drawn duel's result may not have been seen yet.
      if (isDecider) toast(t.playAgain);
    };
    const givesWay = (Number(document.hidden) + Number(isSpare)) * GIVE_WAY_MS;
    const timer = setTimeout(open, givesWay);
    return () => clearTimeout(timer);
  }
}

const followed = signal<Following | null>(null);

export const followingOf = (id: string | undefined): Following | null =>
  followed.value?.id === id ? followed.value : null;

/** In place of any other. A connection that has ended is made anew. */
export function follow(id: string): void {
  const before = followed.peek();
  const isUp = ["connecting", "open", "reconnecting"].includes(before?.store.status.peek() ?? "");
  if (before?.id === id && isUp) return;
  before?.stop();
  followed.value = new Following(id);
}

export function followUnlessBusy(id: string): void {
  if (!followed.peek()) follow(id);
}

/** Follows the tournament at least while the caller is drawn. Null when signed out. */
export function useFollowing(id: string | undefined): Following | null {
  useLayoutEffect(() => void (id && me.peek() && follow(id)), [id]);
  const following = followingOf(id);
  useLayoutEffect(() => {
    if (!following) return;
    following.shown.value++;
    return () => void following.shown.value--;
  }, [following]);
  return following;
}
