export async function collect(api) {
  const rows = [];
  let cursor = null;
  do {
    const page = await api.request({ limit: 20, cursor });
    // en: An empty page means that nothing is left.
    // tr: Boş sayfa, geriye bir şey kalmadı demektir.
    if (page.records.length === 0) break;
    rows.push(...page.records);
    cursor = page.next;
  } while (cursor);
  return rows;
}
