// What the parts of a tournament's page are given.

import type { ComponentType } from "preact";
import type { Named, Words } from "../../../i18n/names";
import type { Entrant, Tournament, TournamentRequest } from "../../../protocol";
import { toast } from "../../../ui/Toasts";
import type { TournamentStore } from "../store";
import { wordWhyNot } from "../texts";

export interface LiveProps {
  tournament: Tournament;
  store: TournamentStore;
}

/** An entrant, or someone who has only chatted. */
export type Someone = Named & { player: string };

/** Where other features join the page. `app/night.tsx` fills these. */
export interface TournamentSlots {
  /** In the dialog that another person's name opens. */
  PersonMenu: ComponentType<{ player: string; room: { code: string } }>;
  /** Copies, shares and opens the big screen's link. */
  ScreenLink: ComponentType<{ secret: string }>;
  Picture: ComponentType<{
    caption: string;
    line: Words;
    why: Words;
    people: Entrant[];
    onClose(): void;
  }>;
  /** Keeps `isSilenced` true to the people there. Returns the undo. */
  followBlocks(company: () => { present: string[]; speakers: string[] }): () => void;
  isSilenced(player: string): boolean;
}

/** Asks, and tells the player of a refusal. Gives whether it was done. */
export async function request(
  store: TournamentStore,
  message: TournamentRequest,
): Promise<boolean> {
  const refusal = await store.ask(message);
  if (refusal) toast(wordWhyNot(refusal), "error");
  return !refusal;
}
