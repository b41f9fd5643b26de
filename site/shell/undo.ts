import type { Controller } from "./controller";
import type { Loss } from "./losses";
import { PIN_PREFIX } from "./state";
import { words } from "./words";

/** Further than this from the button that was pressed, the offer may be off the screen. */
const NEAR_PX = 400;

/** Says so whenever the reader's work has been replaced, and offers it back until they take it or decline. */
export function wireUndo(lab: Controller): void {
  const messages = lab.root.querySelector(".messages");
  if (!messages) return;
  const live = Object.assign(document.createElement("div"), { ariaLive: "polite" });
  messages.append(live);
  let shown: Loss | undefined;
  let pressed: HTMLElement | undefined;
  /** Whether Tab has yet to lead from the pressed button to this offer, and whether it has yet to lead back. */
  let unvisited = false;
  let visiting = false;
  /** A control can leave the page with its value, so its label is read while it is there. */
  const labels = new Map<string, string>();

  const label = (name: string): string => {
    if (name.startsWith(PIN_PREFIX)) return words(lab.lang, "pinned_run");
    const text = lab.field(name)?.labels?.[0]?.firstChild?.textContent;
    if (text) labels.set(name, text);
    return labels.get(name) ?? name.slice(0, 40);
  };
  const button = (properties: Partial<HTMLButtonElement>, act: () => void): HTMLButtonElement => {
    const onclick = (): void => {
      act();
      show();
      (live.querySelector("button") ?? pressed)?.focus({ preventScroll: true });
    };
    return Object.assign(document.createElement("button"), properties, { type: "button", onclick });
  };
  const show = (): void => {
    const loss = lab.losses.kept.at(-1);
    if (loss === shown) return;
    shown = loss;
    live.replaceChildren();
    if (!loss) return;
    const names = [...new Set(loss.names.map(label))].join(", ");
    const offer = Object.assign(document.createElement("div"), { className: "notice undo" });
    offer.append(
      Object.assign(document.createElement("p"), { textContent: words(lab.lang, "replaced", { names }) }),
      button({ className: "primary", textContent: words(lab.lang, "undo") }, () => lab.undo()),
      button({ className: "dismiss", ariaLabel: words(lab.lang, "dismiss") }, () => lab.losses.kept.splice(0)),
    );
    live.append(offer);
    unvisited = true;
    if (pressed?.isConnected) bringNear(offer, pressed);
  };

  lab.root.addEventListener(
    "click",
    ({ target }) => {
      if (target instanceof Element && !live.contains(target))
        pressed = target.closest<HTMLElement>("button, a, [role=button]") ?? undefined;
    },
    { capture: true, signal: lab.life.signal },
  );
  // The offer may be a whole lesson away from what was pressed. Tab takes it in once, as if it stood right after that.
  lab.on("keydown", (target, event) => {
    if (event.key !== "Tab" || !pressed?.isConnected) return;
    const [first, last] = live.querySelectorAll("button");
    const entering = unvisited && target === pressed && !event.shiftKey;
    const leaving = visiting && target === (event.shiftKey ? first : last);
    const next = entering ? first : leaving ? pressed : undefined;
    if (!next) return;
    event.preventDefault();
    unvisited = false;
    visiting = entering;
    next.focus({ preventScroll: true });
  });
  lab.addEventListener("replaced", show);
  lab.addEventListener("addressed", () => {
    lab.losses.recovered(lab.state);
    show();
  });
}

/** A frame as tall as its content is scrolled by its host, so nothing in it can stick to the top of the screen. */
function bringNear(offer: HTMLElement, pressed: Element): void {
  if (window === window.top || document.documentElement.scrollHeight > innerHeight + 2 * offer.offsetHeight) return;
  const box = offer.getBoundingClientRect();
  const top = Math.min(pressed.getBoundingClientRect().bottom + 8, innerHeight - box.height);
  if (top - box.top > NEAR_PX) offer.style.translate = `0 ${top - box.top}px`;
}
