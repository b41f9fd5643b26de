import { get, isParameter, type Pair, PIN_PREFIX } from "./state";

/** What put a value in place of the reader: a lesson's link or Reset, one of the other buttons, or nothing but they. */
export type Cause = "lesson" | "action" | "button" | "dice" | "sweep" | "reader";

/** A state that was left for another, and those of its names that held the reader's work. */
export interface Loss {
  state: Pair[];
  names: string[];
  sources: Map<string, Source>;
}

interface Source {
  value: string;
  cause: Cause;
}

/** Each may hold a large file. */
const MOST_LOSSES = 12;

/** Tells the reader's own values from those that a button put in, and keeps the states in which their own were last seen. */
export class Losses {
  /** The latest is last. */
  kept: Loss[] = [];
  private sources = new Map<string, Source>();

  /** `start` gives what the teacher embedded, which Reset always brings back. */
  constructor(private readonly start: () => Pair[]) {}

  /** Notes that the reader has set these names. */
  edited(names: string[]): void {
    for (const name of names) this.sources.delete(name);
  }

  /** Notes that one state gives way to another, and keeps the first if work goes with it. The `spared` names lose none. */
  replaced(before: Pair[], after: Pair[], cause: Cause, spared: string[] = []): void {
    const loss = this.lossOf(before, after, cause, spared);
    if (loss) this.kept = [...this.kept, loss].slice(-MOST_LOSSES);
    for (const [name, value] of after) {
      if (get(before, name) !== value) this.sources.set(name, { value, cause });
    }
  }

  /** Returns the state of the latest loss. Work done since then takes its turn after the other losses. */
  undo(present: Pair[]): Pair[] {
    const latest = this.kept.pop();
    if (!latest) return present;
    const since = this.lossOf(present, latest.state, "reader");
    if (since) this.kept.unshift(since);
    this.sources = latest.sources;
    return latest.state;
  }

  /** Forgets the losses that a state has made good, as after the browser's Back. */
  recovered(state: Pair[]): void {
    this.kept = this.kept.filter((loss) => loss.names.some((name) => get(loss.state, name) !== get(state, name)));
  }

  /** Reports whether any parameter is other than a lesson's link or the teacher left it. */
  hasOwn(state: Pair[]): boolean {
    return state.some((pair) => isParameter(pair[0]) && this.isOwn(pair, "lesson"));
  }

  private lossOf(before: Pair[], after: Pair[], cause: Cause, spared: string[] = []): Loss | undefined {
    const gone = ([name, value]: Pair): boolean => {
      if (name.startsWith(PIN_PREFIX)) return get(after, name) !== value && get(after, name.slice(PIN_PREFIX.length)) !== value;
      return isParameter(name) && !spared.includes(name) && get(after, name) !== value;
    };
    const names = before.filter((pair) => gone(pair) && this.isOwn(pair, cause)).map(([name]) => name);
    return names.length > 0 ? { state: before, names, sources: new Map(this.sources) } : undefined;
  }

  /** A second roll of the dice, or a second point of a sweep, takes nothing from the reader that the first had not. */
  private isOwn([name, value]: Pair, replacer: Cause): boolean {
    const source = this.sources.get(name);
    const cause = source?.value === value ? source.cause : "reader";
    if (value === "" || get(this.start(), name) === value) return false;
    return cause === "reader" || (cause !== "lesson" && cause !== replacer);
  }
}
