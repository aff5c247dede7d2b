// A guest who signs in to an older account takes its id. A mute or a block must follow them.

import { effect, signal } from "@preact/signals";
import { api } from "../../../lib/api";
import { MOST } from "../../../protocol";

const RETRY_MS = 15_000;

/** By player: the ids that they had as guests. */
const formerIds = signal<Record<string, string[]>>({});

/** Newcomers whom the server has yet to tell apart from someone who is silenced. */
export const unplaced = signal<string[]>([]);

/** Every id that this person is known to have had, the present one first. It reads a signal. */
export function idsOf(player: string): string[] {
  const people = Object.entries(formerIds.value).map(([id, former]) => [id, ...former]);
  return people.find((ids) => ids.includes(player)) ?? [player];
}

/** Who is in a room or a tournament, by id. It reads signals. */
export type Company = () => {
  present: string[];
  /** The latest first. */
  speakers: string[];
};

/** Asks after everyone in the company whenever they change, while it `matters`. Returns the undo. */
export function followFormerIds(company: Company, matters: () => boolean): () => void {
  let before: string[] = [];
  let asked = "";
  let retry: ReturnType<typeof setTimeout> | undefined;

  const ask = async (people: string[], roster: string): Promise<void> => {
    clearTimeout(retry);
    const path = `/api/former-ids?${new URLSearchParams({ of: people.join() })}`;
    const found = await api<Record<string, string[]>>("GET", path).catch(() => null);
    formerIds.value = { ...formerIds.value, ...found };
    if (roster !== asked) return;
    // Even with no answer, or an outage would silence everyone who comes during it.
    unplaced.value = [];
    if (!found) retry = setTimeout(ask, RETRY_MS, people, roster);
  };

  const stop = effect(() => {
    const { present, speakers } = company();
    const people = [...new Set([...present, ...speakers])].slice(0, MOST.players_asked_after);
    const newcomers = people.filter((id) => !before.includes(id));
    before = people;
    const roster = JSON.stringify([present.sort(), [...people].sort()]);
    if (!matters() || people.length === 0 || roster === asked) return;
    asked = roster;
    unplaced.value = [...unplaced.peek(), ...newcomers];
    void ask(people, roster);
  });
  return () => {
    stop();
    clearTimeout(retry);
    asked = "";
    unplaced.value = [];
  };
}
