/** The first page says how many there are, and the others are then fetched together. */
export async function allPages<Page extends { total: number }, Item>(
  load: (from: number) => Promise<Page>,
  itemsOf: (page: Page) => Item[],
): Promise<Item[]> {
  const first = await load(0);
  const size = itemsOf(first).length;
  const rest: Promise<Page>[] = [];
  for (let from = size; from < first.total; from += size) rest.push(load(from));
  return [first, ...(await Promise.all(rest))].flatMap(itemsOf);
}
