export async function collect(api) {
  const rows = [];
  let cursor = null;
  while (true) {
    const page = await api.request({ limit: 20, cursor });
    if (page.status === 429) {
      // en: The request did nothing, so it is safe to send again.
      // tr: İstek hiçbir şey yapmadı; yeniden göndermek güvenli.
      await api.wait();
      continue;
    }
    if (page.status !== 200) throw new Error(page.error);
    rows.push(...page.records);
    if (!page.next) return rows;
    cursor = page.next;
  }
}
