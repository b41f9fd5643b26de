import type { Controller } from "../controller";
import type { Engine } from "../engine";
import { type Ending, MOST_CHARACTERS, MOST_LINES } from "./protocol";
import { runSandboxed } from "./sandbox";

/** The engine's verdict. `run` is the one that it shows in full: the first that failed, or else the first. */
interface Judged {
  html: string;
  passed: boolean;
  run: number;
  seed: number;
}

/** Lines of fields, as site/engine splits them. A field loses any separator of its own, and so stays wrong in the same way. */
const pack = (lines: (string | number)[][]): string =>
  lines.map((fields) => fields.map((field) => String(field).replace(/[\t\n]/g, "\ufffd")).join("\t")).join("\n");

/** One press of Run or Check: the code in its sandbox, against the source in the engine. */
export class Attempt {
  /** What each run has logged so far. It is there even if the attempt is stopped. */
  readonly logs: string[][] = [];
  endings: Ending[] = [];

  constructor(
    private readonly lab: Controller,
    private readonly engine: Engine,
  ) {}

  /** Without a seed, it runs all of the exercise's. */
  async judge(id: string, code: string, seed: string | undefined, signal: AbortSignal): Promise<Judged> {
    const ask = <T>(step: string, args: Record<string, string>): Promise<T> => {
      signal.throwIfAborted();
      return this.engine.call<T>({ op: "exercise", lab: this.lab.lab, lang: this.lab.lang, args: { step, ...args } });
    };
    const runs = await ask<number>("open", seed === undefined ? { id } : { id, seed });
    for (let run = 0; run < runs; run++) this.logs.push([]);
    const log = (run: number, text: string): void => {
      const lines = this.logs[run];
      if (lines && lines.length <= MOST_LINES) lines.push(String(text).slice(0, MOST_CHARACTERS + 1));
    };
    this.endings = await runSandboxed(code, runs, { answer: (calls) => ask("calls", { lines: pack(calls) }), log }, signal);
    const lines = pack(this.endings.map((ending) => ("ids" in ending ? [ending.kind, ...ending.ids] : [ending.kind])));
    return ask<Judged>("judge", { lines, width: String(this.lab.figureWidth()) });
  }
}
