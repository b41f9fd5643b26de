export async function collect(api) {
  const rows = [];
  let cursor = null;
  while (true) {
    const page = await api.request({ limit: 20, cursor });
    // en: Over the quota: wait politely, and ask again.
    // tr: Kota doldu: kibarca bekle, yeniden iste.
    if (page.status === 429) {
      await api.wait();
      continue;
    }
    rows.push(...page.records);
    if (!page.next) return rows;
    cursor = page.next;
  }
}
