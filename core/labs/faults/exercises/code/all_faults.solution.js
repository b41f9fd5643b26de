export async function collect(api, previous) {
  const token = await api.token();
  if (token.scope !== "full") throw new Error(`scope: ${token.scope}`);

  const byId = new Map(previous.map((row) => [row.id, row]));
  const newest = Math.max(0, ...previous.map((row) => row.updated_at));
  // en: The longest lag, and the step that stamps are rounded to.
  // tr: En uzun gecikme, artı damgaların yuvarlandığı adım.
  const since = newest - (20 + 30) * 60_000;
  let after = null;
  let cursor = null;
  let fruitless = 0;
  while (fruitless < 10) {
    const page = await api.request(cursor ? { cursor } : { since, after });
    if (page.status === 400) throw new Error(page.error);
    if (page.status === 429) {
      await api.wait();
      continue;
    }
    for (const row of page.records) {
      byId.set(row.id, row);
      after = row.id;
      fruitless = 0;
    }
    // en: Done only when a new query finds nothing at all.
    // tr: Ancak yeni bir sorgu hiçbir şey bulamazsa iş biter.
    const nothing = page.records.length === 0 && !page.next;
    if (page.status === 200 && !cursor && nothing) return [...byId.values()];
    // en: No cursor (410, 504 or the cap): a new query from the last id.
    // tr: İmleç yoksa (410, 504 ya da tavan) son kimlikten yeni sorgu.
    cursor = page.next;
    if (!cursor) fruitless++;
  }
  throw new Error(`after: ${after}`);
}
