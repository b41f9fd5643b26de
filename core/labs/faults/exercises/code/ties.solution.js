export async function collect(api) {
  const rows = [];
  for (let offset = 0; ; offset += 20) {
    // en: No two rows have the same id, so this order never changes.
    // tr: İki satırın kimliği aynı olamaz; bu sıra hiç değişmez.
    const page = await api.request({ order: "id", limit: 20, offset });
    if (page.records.length === 0) break;
    rows.push(...page.records);
  }
  return rows.sort((a, b) => b.reading_m3 - a.reading_m3);
}
