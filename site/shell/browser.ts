import { words } from "./words";

/** Whether the browser lacks something that a lab cannot run without. Whatever else is used is older than these, or only affects looks. */
export function tooOld(): boolean {
  return (
    typeof DecompressionStream !== "function" ||
    !("adoptedStyleSheets" in document) ||
    typeof Object.hasOwn !== "function" ||
    typeof AbortSignal.prototype.throwIfAborted !== "function"
  );
}

/** Says so, with nothing that such a browser may lack. */
export function sayTooOld(place: Element | ShadowRoot, lang: string): void {
  const line = document.createElement("p");
  line.className = "notice";
  line.setAttribute("role", "alert");
  line.textContent = words(lang, "too_old");
  place.textContent = "";
  place.append(line);
}
