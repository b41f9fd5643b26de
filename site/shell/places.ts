/** How long a page that has come back may go on changing its height, as its figures and questions are drawn. */
const SETTLING_MS = 3000;

/**
 * Remembers how far down each history entry was read. A browser does that by itself, but in the single file it
 * scrolls before the entry's page has been put back.
 */
export function trackPlaces(): { restore(): void } {
  const places = new Map<number, number>();
  let arrival: number | undefined;
  let settling = new AbortController();

  const remember = (): void => {
    try {
      if (history.state?.entry === undefined) history.replaceState({ ...history.state, entry: Math.random() }, "");
      places.set(history.state.entry, scrollY);
    } catch {
      // Some sandboxes refuse. A page then opens at its top.
    }
  };
  for (const event of ["scroll", "click"]) addEventListener(event, remember, { capture: true, passive: true });
  addEventListener("popstate", () => {
    settling.abort();
    arrival = places.get(history.state?.entry);
  });

  return {
    /** Goes to where the entry just arrived at was left, if it was, and stays there until the reader moves. */
    restore() {
      const place = arrival;
      if (place === undefined) return;
      scrollTo(0, place);
      settling = new AbortController();
      const { signal } = settling;
      const heights = new ResizeObserver(() => scrollTo(0, place));
      heights.observe(document.body);
      signal.addEventListener("abort", () => heights.disconnect());
      const release = settling.abort.bind(settling);
      for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, release, { passive: true, signal });
      setTimeout(release, SETTLING_MS);
    },
  };
}
