export async function collect(api, previous) {
  const byId = new Map(previous.map((row) => [row.id, row]));
  const newest = Math.max(0, ...previous.map((row) => row.updated_at));
  // en: Look back by the longest lag, and upsert the overlap.
  // tr: En uzun gecikme kadar geriye bak; örtüşenlerin üzerine yaz.
  const since = newest - 20 * 60_000;
  let page = null;
  do {
    page = await api.request({ since, cursor: page?.next });
    for (const row of page.records) byId.set(row.id, row);
  } while (page.next);
  return [...byId.values()];
}
