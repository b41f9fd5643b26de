export async function collect(api) {
  const rows = [];
  // en: The source says how many rows there are, so we know when to stop.
  // tr: Kaynak kaç satır olduğunu söylüyor, nerede duracağımız belli.
  const { total } = await api.request({ limit: 1 });
  for (let offset = 0; offset < total; offset += 20) {
    const page = await api.request({ limit: 20, offset });
    rows.push(...page.records);
  }
  return rows;
}
