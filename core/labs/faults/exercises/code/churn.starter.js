export async function collect(api) {
  const rows = [];
  // en: The order is by id, which is unique, so offsets are safe.
  // tr: Sıra kimliğe göre, kimlik de benzersiz; ofset güvenli.
  while (true) {
    const page = await api.request({ limit: 20, offset: rows.length });
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
