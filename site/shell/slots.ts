/** The slots that "render" fills. Other slots belong to the feature that they are named after. */
const RENDERED = /^(controls|error|data|front|body|sweep|takeaway|handout|(table|figure|finding):.*)$/;

/** A part is a piece of a slot that the engine can also render alone. */
export const nameOf = (slot: HTMLElement): string => slot.dataset.slot ?? slot.dataset.part ?? "";

/** A lab's placeholders, and what the layout says of them. It only listens, so it never forces a layout at an edit. */
export class Slots {
  /** The room inside a card, or 0 while the lab is not displayed. */
  width: number;
  private readonly all: HTMLElement[];
  private readonly offScreen = new Set<Element>();

  constructor(root: HTMLElement, life: AbortSignal, resized: () => void) {
    this.all = [...root.querySelectorAll<HTMLElement>("[data-slot]")].filter((slot) => RENDERED.test(slot.dataset.slot ?? ""));
    const gauge = root.querySelector(".gauge");
    this.width = gauge?.clientWidth ?? 0;
    const sizes = new ResizeObserver(() => {
      const width = gauge?.clientWidth ?? 0;
      if (width === 0 || width === this.width) return;
      this.width = width;
      resized();
    });
    const positions = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) this.offScreen[isIntersecting ? "delete" : "add"](target);
    });
    if (gauge) sizes.observe(gauge);
    for (const slot of this.all) if (!/^(controls|error|data|front|body)$/.test(slot.dataset.slot ?? "")) positions.observe(slot);
    life.addEventListener("abort", () => {
      sizes.disconnect();
      positions.disconnect();
    });
  }

  /** Returns what the reader can see, to be filled first, and the rest. Of the controls, only the one in use comes first. */
  split(editing?: Element): [seen: HTMLElement[], unseen: HTMLElement[]] {
    const control = editing?.closest<HTMLElement>("[data-part]");
    const later = (slot: HTMLElement): boolean => this.offScreen.has(slot) || (slot.dataset.slot === "controls" && !!control);
    return [[...(control ? [control] : []), ...this.all.filter((slot) => !later(slot))], this.all.filter(later)];
  }

  named(...names: string[]): HTMLElement[] {
    return this.all.filter((slot) => names.includes(nameOf(slot)));
  }
}

/** Resolves once the browser has painted, or would have if the tab were showing. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 40);
  });
}
