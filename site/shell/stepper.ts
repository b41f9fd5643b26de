import type { Controller } from "./controller";
import { stateOf } from "./inputs";
import { mayMove } from "./motion";
import { touch } from "./patch";
import { change, get, isParameter } from "./state";

/**
 * A run plays in about `whole`, within the limits of what the eye can follow, and skips steps rather than take more than
 * `longest`. A scene has a sentence to read at each step. A proof with too many of them to read is only watched.
 */
const PACE_MS = {
  figure: { whole: 12_000, longest: 48_000, slowest: 900, fastest: 60 },
  scene: { whole: 16_000, longest: 64_000, slowest: 1300, fastest: 120 },
  longProof: { whole: 5000, longest: 5000, slowest: 300, fastest: 80 },
};
const MOST_STEPS_READ = 16;
/** How much of a picture must be on screen before it plays by itself. A proof has been asked for, and may be tall. */
const IN_VIEW = { scene: 0.8, proof: 0.4 };

/** One playback. Its steps are drawn in its own slot alone, and enter the state only when it stops. */
interface Playback {
  range: HTMLInputElement;
  name: string;
  slot: HTMLElement;
  step: number;
  timer: number;
  /** One that nobody asked for leaves no trace. */
  asked: boolean;
}

/** Back, forward and play for every figure's stepper. Nothing plays off screen. */
export function wireStepper(lab: Controller): void {
  const { proof } = lab.home;
  const inView = proof ? IN_VIEW.proof : IN_VIEW.scene;
  const playbacks = new Map<Element, Playback>();
  const played = new WeakSet<Element>();
  const rangeIn = (figure: Element): HTMLInputElement | null => figure.querySelector("[data-stepper] input");
  const figureOf = (part: Element): HTMLElement => part.closest("[data-figure]") as HTMLElement;

  const valueAt = (range: HTMLInputElement, step: number): string => {
    range.valueAsNumber = step;
    touch(range);
    return stateOf(range);
  };
  const show = ({ range, name, slot, step }: Playback): void => {
    // The sentences are shorter at some steps, which must not pull the lesson up and down.
    slot.style.minHeight = `${slot.offsetHeight}px`;
    if (isParameter(name)) lab.edit({ [name]: valueAt(range, step) }, range);
    else lab.play(slot, name, valueAt(range, step));
  };
  /** With `keep`, the picture stays at its step. Otherwise it goes back to what the state says. */
  const stop = (figure: Element, keep: boolean): void => {
    const playback = playbacks.get(figure);
    if (!playback) return;
    const { range, name, slot, step, timer } = playback;
    clearInterval(timer);
    playbacks.delete(figure);
    if (![...playbacks.values()].some((other) => other.slot === slot)) slot.removeAttribute("data-playing");
    lab.play(slot, name, undefined);
    if (keep && !isParameter(name)) lab.amend({ [name]: valueAt(range, step) });
    void lab.valid().then(() => {
      if (!slot.hasAttribute("data-playing")) slot.style.minHeight = "";
    });
  };
  const start = (figure: HTMLElement, asked: boolean): void => {
    const range = rangeIn(figure);
    if (!range) return;
    // A proof plays up to the step that shows the answer.
    const rest = proof && !asked ? range.valueAsNumber : Infinity;
    const end = (): number => Math.min(rest, Number(range.max));
    const last = end();
    if (last === 0) return;
    const usual = "scene" in figure.dataset ? PACE_MS.scene : PACE_MS.figure;
    const pace = proof && last > MOST_STEPS_READ ? PACE_MS.longProof : usual;
    const interval = Math.floor(Math.min(pace.slowest, Math.max(pace.fastest, pace.whole / last)));
    const stride = Math.ceil((last * interval) / pace.longest);
    const step = asked && range.valueAsNumber < last ? range.valueAsNumber : 0;
    const advance = (): void => {
      if (document.hidden) return;
      playback.step = Math.min(playback.step + stride, end());
      if (range.isConnected) show(playback);
      if (!range.isConnected || playback.step >= end()) stop(figure, asked && range.isConnected);
    };
    const slot = figure.closest("[data-slot]") as HTMLElement;
    const playback = { range, name: range.dataset.for ?? "", slot, step, asked, timer: window.setInterval(advance, interval) };
    playbacks.set(figure, playback);
    played.add(figure);
    slot.setAttribute("data-playing", asked ? "asked" : "");
    sight.observe(figure.querySelector(".picture") as Element);
    show(playback);
  };
  const stopAll = (keep: boolean): void => {
    for (const [figure, { asked }] of playbacks) stop(figure, keep && asked);
  };
  /** A scene plays by itself unless the reader has put it at some step, or would rather have no motion. */
  const perform = (figure: HTMLElement): void => {
    const name = rangeIn(figure)?.dataset.for;
    const untouched = name && !isParameter(name) && (proof || [undefined, "end"].includes(get(lab.state, name)));
    if (untouched && "scene" in figure.dataset && mayMove() && !playbacks.has(figure)) start(figure, false);
  };

  const sight = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting, intersectionRatio } of entries) {
        const figure = figureOf(target);
        if (!figure) continue;
        const playback = playbacks.get(figure);
        if (!isIntersecting && playback) {
          if (!playback.asked) played.delete(figure);
          stop(figure, playback.asked);
        } else if (intersectionRatio >= inView && !played.has(figure) && lab.root.dataset.results !== "stale") perform(figure);
      }
    },
    { threshold: [0, inView] },
  );

  for (const [name, by] of [
    ["back", -1],
    ["forward", 1],
  ] as const) {
    lab.command(name, (button) => {
      const [figure, range] = [figureOf(button), rangeIn(figureOf(button)) as HTMLInputElement];
      const step = (playbacks.get(figure)?.step ?? range.valueAsNumber) + by;
      played.add(figure);
      stop(figure, false);
      lab.edit({ [range.dataset.for ?? ""]: valueAt(range, step) }, range);
    });
  }
  lab.command("play", (button) => {
    const figure = figureOf(button);
    const wasPlaying = playbacks.has(figure);
    stop(figure, true);
    stopAll(true);
    if (!wasPlaying) start(figure, true);
  });

  const ranges = (): HTMLInputElement[] => [...lab.root.querySelectorAll<HTMLInputElement>("[data-stepper] input")];
  lab.on("input", (field) => {
    const figure = figureOf(field);
    if (figure) played.add(figure);
    if (field.closest("[data-stepper]")) stop(figure, false);
    stopAll(true);
    // A step of one problem means nothing in another.
    if (field.matches("[data-switches]")) lab.amend(Object.fromEntries(ranges().map((range) => [range.dataset.for, undefined])));
    // A repair is best seen at work.
    if (field.matches(".switch input")) void lab.valid().then(() => perform(figure));
  });
  lab.addEventListener("rendered", () => {
    // A link or an action may give the last step by its number. That picture is finished too, and stays so.
    for (const { dataset, max } of ranges()) {
      const name = dataset.for ?? "";
      if (get(lab.state, name) === max) lab.state = change(lab.state, { [name]: dataset.last });
    }
    for (const picture of lab.root.querySelectorAll("[data-scene]:has([data-stepper]) .picture")) sight.observe(picture);
  });
  lab.addEventListener("replaced", () => stopAll(false));
  lab.life.signal.addEventListener("abort", () => {
    stopAll(false);
    sight.disconnect();
  });
}
