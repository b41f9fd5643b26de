import type { Controller } from "./controller";
import { stateOf } from "./inputs";
import { touch } from "./patch";
import { change, get } from "./state";

/** A run plays in about this long, within the limits of what the eye can follow. */
const PLAY_MS = 12_000;
const SLOWEST_MS = 900;
const FASTEST_MS = 60;

/** Back, forward and play for every figure's stepper. Its range is the one place that knows the step. */
export function wireStepper(lab: Controller): void {
  let timer = 0;
  let playing: Element | null = null;
  const pause = (): void => {
    clearInterval(timer);
    playing?.removeAttribute("data-playing");
    playing = null;
  };
  const rangeOf = (button: HTMLElement): HTMLInputElement => button.parentElement?.querySelector("input") as HTMLInputElement;
  const go = (range: HTMLInputElement, step: number): void => {
    range.valueAsNumber = step;
    touch(range);
    lab.edit({ [range.dataset.for ?? ""]: stateOf(range) }, range);
  };

  for (const [name, by] of [
    ["back", -1],
    ["forward", 1],
  ] as const) {
    lab.command(name, (button) => {
      pause();
      go(rangeOf(button), rangeOf(button).valueAsNumber + by);
    });
  }
  lab.command("play", (button) => {
    const wasPlaying = playing?.contains(button);
    pause();
    if (wasPlaying) return;
    const range = rangeOf(button);
    const last = Number(range.max);
    const interval = Math.min(SLOWEST_MS, Math.max(FASTEST_MS, PLAY_MS / last));
    const stride = Math.ceil((last * interval) / (4 * PLAY_MS));
    if (range.valueAsNumber >= last) go(range, 0);
    playing = button.closest("[data-slot]");
    playing?.setAttribute("data-playing", "");
    timer = window.setInterval(() => {
      if (range.isConnected) go(range, range.valueAsNumber + stride);
      if (!range.isConnected || range.valueAsNumber >= Number(range.max)) pause();
    }, interval);
  });
  const ranges = (): HTMLInputElement[] => [...lab.root.querySelectorAll<HTMLInputElement>("[data-stepper] input")];
  lab.on("input", (field) => {
    pause();
    // A step of one problem means nothing in another.
    if (field.matches("[data-switches]")) lab.amend(Object.fromEntries(ranges().map((range) => [range.dataset.for, undefined])));
  });
  // A link or an action may give the last step by its number. That picture is finished too, and stays so.
  lab.addEventListener("rendered", () => {
    for (const { dataset, max } of ranges()) {
      const name = dataset.for ?? "";
      if (get(lab.state, name) === max) lab.state = change(lab.state, { [name]: dataset.last });
    }
  });
  lab.addEventListener("replaced", pause);
  lab.life.signal.addEventListener("abort", pause);
}
