import { change, get, type Pair } from "./state";

/**
 * Text that stays out of a link is kept here, under the link's "<name>:<checksum>", so that Back, a reload and the
 * language switch keep it. It stays in this tab. Where storage is refused or full, a long text lasts until the page is left.
 */
const memory = new Map<string, string>();

/** Texts by their keys. */
export type Texts = Record<string, string>;

/** A short text is small enough to keep many of, and to travel in a history entry, which even a sandbox has. */
const isShort = (text: string): boolean => text.length <= 10_000;
const MOST_SHORT = 100;
const MOST_LONG = 4;

const entriesOf = (state: Pair[]): string[] => get(state, "_omitted")?.split(",") ?? [];
const nameOf = (entry: string): string => entry.split(":")[0] ?? "";
const keyOf = (lab: string, entry: string): string => `recount.text.${lab}.${entry}`;

/** Returns the texts of a state that its address leaves out. */
export function textsOf(lab: string, address: Pair[], state: Pair[]): Texts {
  const texts: Texts = {};
  for (const entry of entriesOf(address)) {
    const text = get(state, nameOf(entry));
    if (text !== undefined) texts[keyOf(lab, entry)] = text;
  }
  return texts;
}

export const shortOnes = (texts: Texts): Texts => Object.fromEntries(Object.entries(texts).filter(([, text]) => isShort(text)));

/** Keeps texts, and returns the keys of those that are new to this tab. */
export function stash(texts: Texts): string[] {
  const added = Object.keys(texts).filter((key) => read(key) === undefined);
  for (const [key, text] of Object.entries(texts)) {
    if (memory.get(key) === text) continue;
    memory.set(key, text);
    const alike = [...memory].filter(([, other]) => isShort(other) === isShort(text));
    for (const [oldest] of alike.slice(0, isShort(text) ? -MOST_SHORT : -MOST_LONG)) forget(oldest);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // The opened link will say what it lacks.
    }
  }
  return added;
}

export function forget(key: string): void {
  memory.delete(key);
  try {
    sessionStorage.removeItem(key);
  } catch {
    // Storage that is refused holds nothing.
  }
}

function read(key: string): string | undefined {
  try {
    return memory.get(key) ?? sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Puts back the texts that an address left out. Only those that cannot be found stay listed as omitted. */
export function unstash(lab: string, address: Pair[], carried: Texts = {}): Pair[] {
  const found: Texts = {};
  const lacking: string[] = [];
  for (const entry of entriesOf(address)) {
    const text = get(address, nameOf(entry)) ?? carried[keyOf(lab, entry)] ?? read(keyOf(lab, entry));
    if (text === undefined) lacking.push(entry);
    else found[nameOf(entry)] = text;
  }
  return change(address, { ...found, _omitted: lacking.join(",") || undefined });
}

/** Puts back into an address the texts that are still as they came in one, so that a bookmark or a new tab has them too. */
export function republish(address: Pair[], state: Pair[], published: Pair[]): Pair[] {
  const same = published.filter(([name, text]) => entriesOf(address).some((entry) => nameOf(entry) === name) && get(state, name) === text);
  if (same.length === 0) return address;
  const rest = entriesOf(address).filter((entry) => get(same, nameOf(entry)) === undefined);
  return change(address, { ...Object.fromEntries(same), _omitted: rest.join(",") || undefined });
}
