import type { Controller } from "./controller";
import { words } from "./words";
import { learner } from "./work/learner";

/** Shows the learner's progress on the front page, and lets it be cleared. */
export function wireHome(page: Controller): void {
  learner.watch(page.life.signal, () => {
    for (const line of page.root.querySelectorAll<HTMLElement>("[data-items]")) {
      const marks = (line.dataset.items ?? "").split(" ").map((item) => learner.work.mark(item));
      const counts = { all: marks.length, tried: marks.filter(Boolean).length, right: marks.filter((mark) => mark?.right).length };
      line.hidden = counts.tried === 0;
      line.querySelector("span")?.replaceChildren(words(page.lang, "progress", counts));
      Object.assign(line.querySelector("progress") ?? {}, { max: counts.all, value: counts.right });
    }
  });
  wireClearing(page);
}

/** It takes two presses by the same student, and can be undone for as long as the page is open. */
function wireClearing(page: Controller): void {
  const button = page.root.querySelector<HTMLElement>("[data-do=clear-progress]");
  const cleared = page.root.querySelector<HTMLElement>(".cleared");
  if (!button || !cleared) return;
  const label = button.textContent;
  let asked: string | undefined;
  const undos = new Map<string, () => void>();

  learner.watch(page.life.signal, () => {
    const { student } = learner.work;
    if (asked !== student) asked = undefined;
    button.textContent = asked === undefined ? label : words(page.lang, student ? "clear_again" : "clear_again_no_id", { student });
    cleared.hidden = !undos.has(student);
  });
  page.command("clear-progress", () => {
    const { work } = learner;
    const confirmed = asked === work.student;
    asked = confirmed ? undefined : work.student;
    if (confirmed) undos.set(work.student, work.clear());
    learner.changed();
    if (confirmed) cleared.querySelector("button")?.focus();
  });
  page.command("undo-clear", () => {
    const { student } = learner.work;
    undos.get(student)?.();
    undos.delete(student);
    learner.changed();
    button.focus();
  });
}
