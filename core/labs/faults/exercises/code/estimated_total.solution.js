export async function collect(api) {
  const rows = [];
  for (let offset = 0; ; offset += 20) {
    const page = await api.request({ limit: 20, offset });
    // en: The end is where the rows run out, whatever the total says.
    // tr: Toplam ne derse desin, son, satırların bittiği yerdir.
    if (page.records.length === 0) return rows;
    rows.push(...page.records);
  }
}
