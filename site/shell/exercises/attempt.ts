import type { Controller } from "../controller";
import type { Engine, Reply, Request } from "../engine";
import type { APICall, Calls, Judged } from "../protocol";
import { type Call, type Ending, MOST_CHARACTERS, MOST_LINES } from "./protocol";
import { runSandboxed } from "./sandbox";

/** The sandbox's messages are the learner's to spoil, so each field is made what the engine expects. */
function apiCall([run, method, ...args]: Call): APICall {
  const names = args.filter((_, at) => at % 2 === 0);
  return {
    run: Number.isInteger(run) ? run : -1,
    method: String(method),
    args: names.map((name, at) => [String(name), String(args[2 * at + 1])]),
  };
}

/** One press of Run or Check: the code in its sandbox, against the exercise's cases in the engine. */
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
    const ask = <Name extends keyof Calls>(name: Name, call: Request<Name>): Reply<Name> => {
      signal.throwIfAborted();
      return this.engine.call(name, call, { lab: this.lab.lab, lang: this.lab.lang });
    };
    const runs = await ask("OpenAttempt", { exercise: id, seed });
    for (let run = 0; run < runs; run++) this.logs.push([]);
    const log = (run: number, text: string): void => {
      const lines = this.logs[run];
      if (lines && lines.length <= MOST_LINES) lines.push(String(text).slice(0, MOST_CHARACTERS + 1));
    };
    this.endings = await runSandboxed(code, runs, { answer: (calls) => ask("AnswerCalls", { calls: calls.map(apiCall) }), log }, signal);
    const endings = this.endings.map((ending) => ({ kind: String(ending.kind), values: "ids" in ending ? ending.ids.map(String) : [] }));
    return ask("JudgeAttempt", { endings, width: this.lab.figureWidth() });
  }
}
