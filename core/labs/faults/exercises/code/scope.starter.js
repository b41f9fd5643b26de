export async function collect(api) {
  const rows = [];
  let page = null;
  do {
    page = await api.request({ limit: 20, cursor: page?.next });
    rows.push(...page.records);
  } while (page.next);
  // en: Make sure that we have everything.
  // tr: Her şeyi aldığımızdan emin ol.
  if (rows.length !== page.total) throw new Error("rows != total");
  return rows;
}
