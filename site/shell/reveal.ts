import { dockHeight } from "./dock";
import { mayMove } from "./motion";

/** How much of a picture makes a change worth calling seen. */
const ENOUGH_PX = 120;
const MARGIN_PX = 8;

/** Notes the pictures under a root as they are now. The function that it returns gives those that have changed since. */
export function watchPictures(root: Element): () => Element[] {
  const pictures = (): Element[] => [...root.querySelectorAll("[data-figure] .picture")];
  const before = new Set(pictures().map((picture) => picture.innerHTML));
  return () => pictures().filter((picture) => !before.has(picture.innerHTML));
}

/** Scrolls just enough to show the nearest of the pictures along with a link. It reports whether that can be done. */
export function reveal(root: Element, link: Element, pictures: Element[]): boolean {
  // What floats over the lesson: messages along the top, and on a phone the dock along the bottom.
  const top = (root.querySelector<HTMLElement>(".messages")?.offsetHeight ?? 0) + 2 * MARGIN_PX;
  const bottom = innerHeight - dockHeight(root) - MARGIN_PX;
  const anchor = link.getBoundingClientRect();
  const distance = (box: DOMRect): number => Math.max(box.top - anchor.bottom, anchor.top - box.bottom);
  const [box] = pictures.map((picture) => picture.getBoundingClientRect()).sort((a, b) => distance(a) - distance(b));
  if (!box) return false;

  const wanted = box.top > anchor.top ? Math.max(0, box.bottom - bottom) : Math.min(0, box.top - top);
  const by = Math.max(Math.min(0, anchor.bottom - bottom), Math.min(wanted, Math.max(0, anchor.top - top)));
  const shown = Math.min(box.bottom - by, bottom) - Math.max(box.top - by, top);
  if (shown < Math.min(ENOUGH_PX, box.height)) return false;
  scrollBy({ top: by, behavior: mayMove() ? "smooth" : "instant" });
  return true;
}
