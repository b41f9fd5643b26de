export async function collect(api) {
  const rows = [];
  while (true) {
    // en: Ask for whatever is newer than the last row that we have.
    // tr: Elimizdeki son satırdan daha yeni ne varsa iste.
    const last = rows.at(-1);
    const page = await api.request({
      order: "updated_at",
      newer_than: last?.updated_at,
    });
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
