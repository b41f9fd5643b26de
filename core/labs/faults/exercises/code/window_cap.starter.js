export async function collect(api) {
  const rows = [];
  let cursor = null;
  do {
    const page = await api.request({ limit: 20, cursor });
    // en: Any trouble shows in the status.
    // tr: Bir sorun varsa durum kodunda görünür.
    if (page.status !== 200) throw new Error(page.error);
    rows.push(...page.records);
    cursor = page.next;
  } while (cursor);
  return rows;
}
