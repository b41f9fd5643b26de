import type { Controller } from "./controller";

/** A long table's fold works without a script. This opens it for the browser's search, and keeps it in sight as it shuts. */
export function wireFolds(lab: Controller): void {
  lab.on("beforematch", (rows) => rows.closest(".scroll")?.nextElementSibling?.setAttribute("open", ""));
  const toggled = ({ target: fold }: Event): void => {
    if (!(fold instanceof HTMLDetailsElement) || !fold.matches(".fold") || fold.open) return;
    // A search takes this attribute away, and only rows that have it can be found again.
    fold.previousElementSibling?.querySelector(".beyond")?.setAttribute("hidden", "until-found");
    if (fold.getBoundingClientRect().top < 0) fold.scrollIntoView({ block: "center" });
  };
  lab.root.addEventListener("toggle", toggled, { capture: true, signal: lab.life.signal });
}
