export async function collect(api) {
  const rows = [];
  while (true) {
    // en: Name the last row, not its place.
    // tr: Son satırın yerini değil, kendisini söyle.
    const page = await api.request({ limit: 20, after: rows.at(-1)?.id });
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
