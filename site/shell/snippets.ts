import { base } from "./assets";
import type { Controller } from "./controller";
import { change, get, type Pair } from "./state";
import { words } from "./words";

/** A state that the engine has accepted. */
export interface Checked {
  /** The state as a link has it. */
  link: Pair[];
  /** The texts that are too long for a link. */
  long: Pair[];
}

/** One way to embed a lab. Where it cannot work it has no code, and its remarks say why. */
export interface Snippet {
  code?: string;
  remarks: string[];
}

export type Snippets = Record<"iframe" | "element", Snippet>;

/** Has the engine check a lab's state as it is now, which may be ahead of what is drawn. Bad input gives undefined. */
export async function check(lab: Controller): Promise<Checked | undefined> {
  const state = lab.state;
  const { link, omitted } = await lab.ask<{ link?: Pair[]; omitted?: string[] }>("render", {}, state);
  return link && { link, long: (omitted ?? []).map((name) => [name, get(state, name) ?? ""]) };
}

/** Leaves out what only a lab's own page has a use for, and any name that an attribute cannot have. */
const embeddable = (link: Pair[]): Pair[] =>
  link.filter(([name]) => /^[\w.]+$/.test(name) && !/^(_sweep.*|_at|lab|lang|embed)$/.test(name));

/** The attributes of the element that shows this state. Unlike a link, they hold text of any length. */
export function attributesOf(lab: Controller, { link, long }: Checked): Pair[] {
  const short = long.length > 0 ? change(link, { _omitted: undefined }) : link;
  return [["lab", lab.lab], ["lang", lab.lang], ...embeddable(short), ...long];
}

/** Writes an element on one line: a parser would change a CR, and Markdown would end the element at a blank line. */
function tag(name: string, attributes: Pair[]): string {
  const escaped = (value: string): string =>
    value.replace(/[&"<>\t\n\r]/g, (character) => (character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`));
  return `<${name}${attributes.map(([key, value]) => ` ${key}="${escaped(value)}"`).join("")}></${name}>`;
}

/** Returns why no other page could load this copy of the site, if that is so. */
export function whyUnreachable(lang: string): string | undefined {
  if (document.querySelector("[data-scorm]")) return words(lang, "snippet_scorm");
  return /^https?:$/.test(location.protocol) ? undefined : words(lang, "snippet_file");
}

/** Turns a state of the lab on this page into both snippets, and what to know about each. `height` is the frame's. */
export function snippets(lab: Controller, state: Checked, height: number): Snippets {
  const frame = tag("iframe", [
    ["src", lab.home.address([["embed", "1"], ...embeddable(state.link)])],
    ["title", lab.root.dataset.title ?? ""],
    ["width", "100%"],
    ["height", String(height)],
    ["frameborder", "0"],
    ["loading", "lazy"],
    ["sandbox", "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox"],
    ["allow", "clipboard-write *"],
  ]);
  const names = state.long.map(([name]) => name).join(", ");
  const iframe = { code: frame, remarks: names ? [words(lab.lang, "snippet_without", { names })] : [] };
  if (!base) return { iframe, element: { remarks: [words(lab.lang, "snippet_single")] } };
  const code = `${tag("script", [["src", `${base}recount.js`]])}\n${tag("recount-lab", attributesOf(lab, state))}`;
  return { iframe, element: { code, remarks: [] } };
}
