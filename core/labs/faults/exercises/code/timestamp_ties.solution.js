export async function collect(api) {
  const rows = [];
  while (true) {
    // en: The stamp finds the group, and the id the row within it.
    // tr: Damga grubu, kimlik de grubun içindeki satırı bulur.
    const last = rows.at(-1);
    const page = await api.request({
      order: "updated_at",
      since: last?.updated_at,
      after: last?.id,
    });
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
