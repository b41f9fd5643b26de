export async function collect(api) {
  // en: The pages cannot tell us this, so ask before collecting.
  // tr: Bunu sayfalardan öğrenemeyiz; toplamadan önce sor.
  const token = await api.token();
  if (token.scope !== "full") throw new Error(`scope: ${token.scope}`);

  const rows = [];
  let page = null;
  do {
    page = await api.request({ limit: 20, cursor: page?.next });
    rows.push(...page.records);
  } while (page.next);
  return rows;
}
