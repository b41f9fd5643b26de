export async function collect(api) {
  const rows = [];
  let cursor = null;
  while (true) {
    const page = await api.request({ limit: 20, cursor });
    // en: Networks fail now and then. Just try again.
    // tr: Ağ ara sıra aksar. Yeniden denemek yeter.
    if (page.status === 504) continue;
    if (page.status !== 200) throw new Error(page.error);
    rows.push(...page.records);
    if (!page.next) return rows;
    cursor = page.next;
  }
}
