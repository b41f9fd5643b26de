import type { Controller } from "./controller";
import { whole } from "./state";
import { words } from "./words";

/** Says what was refused, and shows the text, selected, to be copied by hand. */
export function offer(lab: Controller, line: string, text: string): void {
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, rows: 2, hidden: !text, ariaLabel: words(lab.lang, "to_copy") });
  lab.notify(line, "status", field);
  field.select();
}

/** Copies text and says `done`. */
export async function copy(lab: Controller, text: string, done: string, remark = ""): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    lab.notify(`${words(lab.lang, done)} ${remark}`.trim());
  } catch {
    offer(lab, `${words(lab.lang, "no_clipboard")} ${remark}`.trim(), text);
  }
}

/** What somebody who is given this address should know. */
function linkRemarks(lab: Controller, address: string): string {
  const remarks = [];
  if (address.startsWith("file:")) remarks.push(words(lab.lang, "local_link"));
  if (lab.omitted.length > 0) remarks.push(words(lab.lang, "link_without", { names: lab.omitted.join(", ") }));
  return remarks.join(" ");
}

export function wireShare(lab: Controller): void {
  lab.command("copy-link", () => {
    const address = lab.home.address(whole(lab.link));
    return copy(lab, address, "link_copied", linkRemarks(lab, address));
  });
}
