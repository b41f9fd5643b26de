import type { Controller } from "../controller";
import { get } from "../state";
import { learner } from "../work/learner";
import { record } from "../work/owner";
import { ExercisePane } from "./pane";
import { Runner } from "./runner";

/** How far from the screen the exercises fetch their editor. */
const NEAR = "300px";

/** Brings a lesson's exercises to life, if it has any. Code runs only when Run or Check is pressed. */
export function wireExercises(lab: Controller): void {
  const all = lab.root.querySelector<HTMLElement>(".exercises");
  if (!all) return;
  const panes = [...all.querySelectorAll<HTMLElement>("[data-exercise]")].map((section) => new ExercisePane(section, lab));
  const tabOf = (pane: ExercisePane): HTMLElement => all.querySelector(`[data-do=exercise-open][value="${pane.id}"]`) as HTMLElement;
  const runner = new Runner(lab);
  let current = panes[0] as ExercisePane;
  let near = false;

  const show = (id: string | undefined): void => {
    current = panes.find((pane) => pane.id === id) ?? current;
    for (const pane of panes) {
      pane.section.classList.toggle("open", pane === current);
      tabOf(pane).setAttribute("aria-pressed", String(pane === current));
      tabOf(pane).toggleAttribute("data-passed", pane.work.mark(pane.item)?.right === true);
    }
    if (near) void current.upgrade();
  };
  learner.watch(lab.life.signal, () => {
    if (learner.work !== current.work) runner.stop();
    for (const pane of panes) pane.follow(learner.work);
    show(current.id);
  });
  const nearness = new IntersectionObserver(
    (entries) => {
      near ||= entries.some((entry) => entry.isIntersecting);
      if (!near) return;
      void current.upgrade();
      runner.engine.prepare();
    },
    { rootMargin: NEAR },
  );
  nearness.observe(all);
  lab.life.signal.addEventListener("abort", () => nearness.disconnect());
  lab.addEventListener("rendered", () => show(get(lab.state, "_exercise")));

  const run = (): Promise<unknown> => runner.run(current, current.part<HTMLInputElement>(".seed input").value);
  lab.command("exercise-run", run);
  lab.command("exercise-check", async () => {
    const pane = current;
    const { work, item } = pane;
    const passed = await runner.run(pane);
    if (passed === undefined) return;
    if (!work.mark(item)?.right) record(lab, work, item, { reply: "", right: passed });
    lab.dispatchEvent(new CustomEvent("exercise", { detail: { id: pane.id, passed } }));
  });
  lab.command("exercise-stop", () => runner.stop());
  lab.command("exercise-restore", () => current.replace(current.starter));
  lab.command("exercise-undo", () => current.undo());
  lab.command("exercise-solve", () => {
    current.replace(current.solution);
    current.editor.focus(0);
  });
  lab.command("exercise-open", (button) => {
    show((button as HTMLButtonElement).value);
    lab.edit({ _exercise: current.id });
  });
  lab.on("keydown", (target, event) => {
    const shortcut = target.matches(".exercises .seed input") || (target.closest(".exercises .code") && (event.ctrlKey || event.metaKey));
    if (event.key !== "Enter" || !shortcut) return;
    event.preventDefault();
    void run();
  });
}
