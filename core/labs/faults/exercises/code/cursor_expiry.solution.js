export async function collect(api) {
  const rows = [];
  let query = {};
  while (true) {
    const page = await api.request(query);
    if (page.status === 200) {
      rows.push(...page.records);
      if (!page.next) return rows;
      query = { cursor: page.next };
    } else if (page.status === 429) {
      await api.wait();
    } else if (page.status === 410) {
      // en: The cursor is gone, but we know how far we had come.
      // tr: İmleç gitti, ama nereye kadar geldiğimizi biliyoruz.
      query = { after: rows.at(-1).id };
    } else {
      throw new Error(page.error);
    }
  }
}
