export async function collect(api) {
  const rows = [];
  // en: Large pages, to save requests.
  // tr: Daha az istek için büyük sayfalar.
  const limit = 100;
  for (let offset = 0; ; offset += limit) {
    const page = await api.request({ limit, offset });
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
