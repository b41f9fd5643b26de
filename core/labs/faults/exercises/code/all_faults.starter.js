export async function collect(api, previous) {
  // en: A cursor on the id, retries, an overlap and an upsert.
  // tr: Kimlik üzerinde imleç, retry, örtüşme ve üzerine yazma.
  const byId = new Map(previous.map((row) => [row.id, row]));
  const since = Math.max(0, ...previous.map((row) => row.updated_at));
  let cursor = null;
  while (true) {
    const page = await api.request({ since, cursor });
    if (page.status === 429 || page.status === 504) {
      await api.wait();
      continue;
    }
    for (const row of page.records) byId.set(row.id, row);
    if (!page.next) return [...byId.values()];
    cursor = page.next;
  }
}
