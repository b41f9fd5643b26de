export async function collect(api) {
  const rows = [];
  let page = await api.request({ limit: 20 });
  // en: Keep going while there is another page.
  // tr: Başka sayfa olduğu sürece devam et.
  while (page.next) {
    rows.push(...page.records);
    page = await api.request({ limit: 20, cursor: page.next });
  }
  return rows;
}
