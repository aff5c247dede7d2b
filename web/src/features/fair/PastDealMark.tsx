import { games } from "../../games";
import { api } from "../../lib/api";
import type { Deal } from "../../lib/shuffle";
import type { Table } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";
import { Mark } from "./Mark";
import { blank, Notebook, type Notes } from "./notes";
import { judge, type Verdict } from "./verdict";

/** On the page of a past game, whose replay is `tables`. */
export function PastDealMark({ id, tables }: { id: string; tables: Table[] }) {
  const verdict = useLoaded(id, () => judgePast(id, tables));
  return verdict.value ? <Mark verdict={verdict.value} /> : <LoadError of={verdict} />;
}

/** The replay must fit the shuffle. Only notes that this browser took at the table can show more. */
async function judgePast(id: string, tables: Table[]): Promise<Verdict | null> {
  const { deal } = await api<{ deal?: Deal }>("GET", `/api/games/${id}`);
  if (!deal || !tables[0]) return null;
  const game = games[tables[0].game];
  const check = await game.loadDealCheck();
  const verdictOn = (notes: Notes): Verdict => ({
    ...judge(notes, check, deal, game.spec.drop_in),
    notes,
    deal,
  });
  const replayed = blank(deal.commitment);
  for (const table of tables) check.note(replayed, table);
  const verdict = verdictOn(replayed);
  const witnessed = new Notebook().about(deal.commitment);
  return verdict.kind !== "failed" && witnessed.seating ? verdictOn(witnessed) : verdict;
}
