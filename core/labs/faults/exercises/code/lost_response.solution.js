export async function collect(api) {
  const rows = [];
  let failures = 0;
  while (true) {
    // en: This request means the same however often it is sent.
    // tr: Bu istek kaç kez gönderilirse gönderilsin aynı anlama gelir.
    const page = await api.request({ limit: 20, after: rows.at(-1)?.id });
    if (page.status === 504 && ++failures < 5) continue;
    if (page.status !== 200) throw new Error(page.error);
    failures = 0;
    rows.push(...page.records);
    if (!page.next) return rows;
  }
}
