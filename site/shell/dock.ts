import type { Controller } from "./controller";

/** The reader is in the lesson once its prose has come this far up the screen. */
const LESSON_MARGIN = "0px 0px -30% 0px";

/**
 * On a phone the panel is a dock. It has the basic controls on the first screen, and is a slim bar in the lesson.
 * It shrinks when the prose arrives and grows only when the headline is back, so that scrolling to the first picture leaves it alone.
 */
export function wireDock(lab: Controller): void {
  const [panel, headline, prose] = [".panel", "[data-slot=front]", ".prose"].map((selector) => lab.root.querySelector(selector));
  if (!panel || !headline || !prose) return;
  const { signal } = lab.life;

  let reading = false;
  const fit = (): void => {
    const atTop = headline.getBoundingClientRect().bottom > 0;
    // A phone's keyboard scrolls the page, which must not take away the field that is being typed in.
    const typing = panel.querySelector(":is(input[type=text], textarea):focus");
    if (atTop) panel.removeAttribute("data-slim");
    else if (reading && !typing) panel.setAttribute("data-slim", "");
  };
  const sight = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (target === prose) reading = isIntersecting;
      fit();
    },
    { rootMargin: LESSON_MARGIN },
  );
  sight.observe(headline);
  sight.observe(prose);
  signal.addEventListener("abort", () => sight.disconnect());
  panel.addEventListener("focusout", () => setTimeout(fit), { signal });

  const opened = (): HTMLDetailsElement | null => panel.querySelector(".dock-handle[open]");
  lab.on("click", (_, event) => {
    if (!event.composedPath().includes(panel)) opened()?.removeAttribute("open");
  });
  lab.on("keydown", (target, event) => {
    const handle = opened();
    if (event.key !== "Escape" || !handle || !panel.contains(target)) return;
    handle.querySelector("summary")?.focus();
    handle.open = false;
  });
}

/** How much of the bottom of the screen the dock covers: nothing, where the panel is no dock. */
export function dockHeight(root: Element): number {
  const panel = root.querySelector<HTMLElement>(".panel");
  return panel && getComputedStyle(panel).position === "fixed" ? panel.offsetHeight : 0;
}
