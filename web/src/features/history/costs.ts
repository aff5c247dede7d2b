import { api, isRefused } from "../../lib/api";
import type { Cost, Costs } from "../../protocol";
import { allPages } from "./pages";

const SHOWN = 3;
/** Anything less is within the solver's error. */
const LEAST_CHIPS = 0.25;

/** What each of your decisions in a game cost, in order. "closed" while you are playing people. */
export async function loadCosts(id: string): Promise<Cost[] | "closed"> {
  const page = (from: number) => api<Costs>("GET", `/api/games/${id}/costs?from=${from}`);
  try {
    return await allPages(page, ({ decisions }) => decisions);
  } catch (error) {
    if (isRefused(error, "game_under_way")) return "closed";
    throw error;
  }
}

/** Worst first. */
export function costliest(costs: Cost[]): Cost[] {
  const mistakes = costs.filter(({ chips }) => chips >= LEAST_CHIPS);
  return mistakes.sort((a, b) => b.chips - a.chips).slice(0, SHOWN);
}
