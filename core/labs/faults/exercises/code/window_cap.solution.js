export async function collect(api) {
  const rows = [];
  while (true) {
    // en: Each request is a new query, which never gets near the cap.
    // tr: Her istek yeni bir sorgudur; tavana hiç yaklaşmaz.
    const page = await api.request({ limit: 20, after: rows.at(-1)?.id });
    if (page.status !== 200) throw new Error(page.error);
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
