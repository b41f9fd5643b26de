export async function collect(api) {
  const rows = [];
  let cursor = null;
  do {
    const page = await api.request({ limit: 20, cursor });
    // en: Keep the rows first, and only then ask whether more follow.
    // tr: Önce satırları al, devamı var mı diye sonra bak.
    rows.push(...page.records);
    cursor = page.next;
  } while (cursor);
  return rows;
}
