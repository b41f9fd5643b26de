export async function collect(api) {
  const rows = [];
  while (true) {
    // en: Move on by what arrived, not by what was asked for.
    // tr: İstenen kadar değil, gelen kadar ilerle.
    const page = await api.request({ limit: 100, offset: rows.length });
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
