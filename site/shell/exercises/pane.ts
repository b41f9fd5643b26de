import type { Controller } from "../controller";
import { words } from "../words";
import { learner } from "../work/learner";
import type { Work } from "../work/work";
import { type Editor, loadEditor, plainEditor } from "./editor";

/** One exercise's section of the page: its editor, and the draft that the editor holds. */
export class ExercisePane {
  readonly id: string;
  readonly item: string;
  readonly starter: string;
  readonly solution: string;
  editor: Editor;
  /** Whose draft it is. */
  work: Work = learner.work;

  private readonly field: HTMLTextAreaElement;
  private readonly life: AbortSignal;
  /** The code that the editor and the store last agreed on. */
  private agreed: string;

  constructor(
    readonly section: HTMLElement,
    private readonly lab: Controller,
  ) {
    this.id = section.dataset.exercise ?? "";
    this.item = `${lab.lab}/exercise.${this.id}`;
    this.life = lab.life.signal;
    this.field = this.part("textarea");
    this.starter = this.field.defaultValue;
    this.solution = this.part(".solution code").textContent ?? "";
    this.editor = plainEditor(this.field);
    this.agreed = this.starter;

    this.save(); // what was typed before the script arrived
    this.field.addEventListener("input", () => this.save(), { signal: this.life });
    this.life.addEventListener("abort", () => this.editor.close());
  }

  part<T extends HTMLElement>(selector: string): T {
    return this.section.querySelector(selector) as T;
  }

  /** Puts CodeMirror in the text area's place, with the text, the focus and the caret that it had. */
  async upgrade(): Promise<void> {
    await loadEditor();
    if (!globalThis.RecountEditor || this.field.hidden || this.life.aborted) return;
    const host = this.part(".editor");
    const focused = document.activeElement === this.field;
    host.hidden = false;
    this.editor = globalThis.RecountEditor(host, {
      code: this.field.value,
      label: this.field.getAttribute("aria-label") ?? "",
      changed: () => this.save(),
    });
    if (focused) this.editor.focus(this.field.selectionStart);
    this.field.hidden = true;
  }

  /** Shows what a student's draft now holds, which another tab may have written. */
  follow(work: Work): void {
    if (work !== this.work) {
      this.work = work;
      this.downgrade();
      this.clearVerdict();
    }
    this.agreed = work.draft(this.item).code ?? this.starter;
    if (this.editor.read() !== this.agreed) {
      this.editor.write(this.agreed);
      this.section.toggleAttribute("data-edited", true);
    }
    this.showUndo();
  }

  clearVerdict(): void {
    for (const output of [".judged", ".thrown", ".announce", ".log pre"]) this.part(output).replaceChildren();
    this.part(".log").hidden = true;
  }

  /** Replaces the code. What the learner wrote is kept for Undo, however often that happens. */
  replace(code: string): void {
    this.store(code, [...this.earlier(), ...this.own(this.editor.read())]);
    this.editor.write(code);
  }

  /** Brings back the code that was last replaced. What it replaces goes to the far end, so further presses reach every version. */
  undo(): void {
    const earlier = this.earlier();
    const code = earlier.pop();
    if (code !== undefined) {
      this.store(code, [...this.own(this.editor.read()), ...earlier]);
      this.editor.write(code);
    }
    this.editor.focus(0);
  }

  goTo(line: number): void {
    const before = this.editor.read().split("\n", line - 1);
    this.editor.focus(before.reduce((offset, text) => offset + text.length + 1, 0));
  }

  /** Goes back to the text area. CodeMirror's history ends with it, so Ctrl+Z cannot show one student another's code. */
  private downgrade(): void {
    this.editor.close();
    this.editor = plainEditor(this.field);
    this.field.hidden = false;
    this.part(".editor").hidden = true;
  }

  private own(code: string): string[] {
    return code === this.starter || code === this.solution ? [] : [code];
  }

  /** The versions to keep. They include stored code that this editor has not seen, as when its tab was asleep. */
  private earlier(): string[] {
    const { code = this.starter, earlier } = this.work.draft(this.item);
    return code === this.agreed ? earlier : [...earlier, ...this.own(code)];
  }

  private save(): void {
    const code = this.editor.read();
    if (code !== this.agreed) this.store(code, this.earlier());
  }

  private store(code: string, earlier: string[]): void {
    this.agreed = code;
    this.section.toggleAttribute("data-edited", true);
    this.part(".unsaved").hidden = this.work.setDraft(this.item, { code: code === this.starter ? undefined : code, earlier });
    this.showUndo();
  }

  private showUndo(): void {
    const versions = this.work.draft(this.item).earlier.length;
    const button = this.part("[data-do=exercise-undo]");
    button.hidden = versions === 0;
    button.textContent = words(this.lab.lang, versions > 1 ? "undo_code_versions" : "undo_code", { versions });
  }
}
