export async function collect(api) {
  // en: Some rows came twice, so keep each id once.
  // tr: Bazı satırlar iki kez geliyordu; her kimliği bir kez tut.
  const byId = new Map();
  for (let offset = 0; ; offset += 20) {
    const page = await api.request({ order: "reading", limit: 20, offset });
    if (page.records.length === 0) return [...byId.values()];
    for (const row of page.records) byId.set(row.id, row);
  }
}
