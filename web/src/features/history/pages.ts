/** Most games need one such batch. More at once would keep the page's other requests waiting. */
const PAGES_AT_ONCE = 8;

/** The first page says how many there are, and the others are then fetched in batches. */
export async function allPages<Page extends { total: number }, Item>(
  load: (from: number) => Promise<Page>,
  itemsOf: (page: Page) => Item[],
): Promise<Item[]> {
  const first = await load(0);
  const size = itemsOf(first).length;
  const starts: number[] = [];
  for (let from = size; from < first.total; from += size) starts.push(from);
  const pages = [first];
  while (starts.length > 0) {
    pages.push(...(await Promise.all(starts.splice(0, PAGES_AT_ONCE).map((from) => load(from)))));
  }
  return pages.flatMap(itemsOf);
}
