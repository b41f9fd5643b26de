import type { Controller } from "./controller";
import { reveal, watchPictures } from "./reveal";
import { FILE_PREFIX, isParameter, type Pair } from "./state";
import { words } from "./words";

/** Follows a link in the lesson. One that only picks a view is applied to the reader's own parameters, if they have any. */
export function followPreset(lab: Controller, pairs: Pair[], link: Element): void {
  const onlyView = pairs.length > 0 && !pairs.some(([name]) => isParameter(name));
  if (!onlyView || !lab.losses.hasOwn(lab.state)) {
    loadCase(lab, pairs, link);
    return;
  }
  lab.preset([...lab.state.filter(([name]) => isParameter(name) || name === "_omitted" || name.startsWith(FILE_PREFIX)), ...pairs]);
  // What the prose says beside the link is true of the lesson's figures, and may not be of these.
  const lessons = Object.assign(document.createElement("button"), { className: "offered", textContent: words(lab.lang, "use_lesson") });
  lessons.onclick = () => {
    lab.gesture++;
    loadCase(lab, pairs, link);
  };
  void announce(lab, [`${words(lab.lang, "kept_own")} `, lessons], link);
}

/** Puts in a whole set of parameters. */
export function loadCase(lab: Controller, pairs: Pair[], link?: Element): void {
  lab.preset(pairs);
  void announce(lab, [], link);
}

/** Shows the picture that a link has changed. Where none is near, it brings the headline to the reader, with any remark. */
async function announce(lab: Controller, remark: (string | Node)[], pressed?: Element): Promise<void> {
  const changed = watchPictures(lab.root);
  const gesture = lab.gesture;
  if (!(await lab.valid()) || lab.gesture !== gesture) return;
  const headline = lab.root.querySelector(".headline");
  const line = document.createElement("span");
  line.append(...remark);
  if (remark.length > 0) lab.notify("", "note", line);
  const seen = pressed && reveal(lab.root, pressed, changed());
  if (!seen && headline && headline.getBoundingClientRect().bottom <= 0) {
    const link = Object.assign(document.createElement("a"), { href: "#_at=main", textContent: words(lab.lang, "see_picture") });
    line.prepend(`${headline.textContent} `, link, document.createElement("br"));
  }
  if (!line.hasChildNodes()) return;
  lab.notify("", "note", line);
  const leave = (): void => line.parentElement?.remove();
  if (remark.length === 0) addEventListener("scroll", () => setTimeout(leave, 2500), { once: true });
}
