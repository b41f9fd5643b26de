export async function collect(api, previous) {
  const rows = [...previous];
  // en: Fetch only what is newer than the newest row that we have.
  // tr: Yalnızca elimizdeki en yeni satırdan daha yeni olanları al.
  const newest = Math.max(0, ...previous.map((row) => row.updated_at));
  let page = null;
  do {
    page = await api.request({ newer_than: newest, cursor: page?.next });
    rows.push(...page.records);
  } while (page.next);
  return rows;
}
