export async function collect(api) {
  const rows = [];
  let cursor = null;
  // en: Follow the cursor to the end. This has always worked.
  // tr: İmleci sonuna kadar izle. Bu hep işe yaradı.
  do {
    const page = await api.request({ limit: 20, cursor });
    rows.push(...page.records);
    cursor = page.next;
  } while (cursor);
  return rows;
}
