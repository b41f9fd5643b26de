export async function collect(api) {
  const rows = [];
  let cursor = null;
  do {
    const page = await api.request({ limit: 20, cursor });
    rows.push(...page.records);
    // en: Only the lack of a cursor ends the loop.
    // tr: Döngüyü yalnızca imlecin gelmemesi bitirir.
    cursor = page.next;
  } while (cursor);
  return rows;
}
