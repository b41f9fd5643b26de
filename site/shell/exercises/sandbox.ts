import { Trouble } from "../words";
import { type Call, type Ending, type Failure, type Halt, type Job, type Report, WRAPPER } from "./protocol";

/** How long the learner's code may go without a call or an end. Time spent in the engine does not count. */
const PATIENCE_S = 3;
/** How long the browser may take to start the frame and its worker. */
const START_S = 20;

/** The code could not be parsed. */
export class BadSyntax extends Error {
  constructor(readonly failure: Failure) {
    super(failure.text);
  }
}

/** The code was stopped at a mistake that the sandbox can name. */
export class Halted extends Trouble {
  readonly line: number;

  constructor({ key, line }: Halt) {
    super(key === "no_await" || key === "unawaited_wait" ? key : "overgrown");
    this.line = Number(line);
  }
}

/** What the code can reach. */
export interface Outside {
  answer(calls: Call[]): Promise<unknown[]>;
  log(run: number, text: string): void;
}

/** Nothing comes before the code but the start of its first line, so the browser's line numbers are the editor's. */
function job(code: string, runs: number): Job {
  return {
    script: `self.${WRAPPER}=console=>function(){"use strict";${code}\n;return typeof collect=="function"?collect:undefined}();\n${SANDBOX_RUNTIME}`,
    bare: `"use strict";throw 0;${code}`,
    runs,
    lines: code.split("\n").length,
  };
}

/** Runs a collector several times over, in a frame that has no origin and no network and is removed afterwards. */
export function runSandboxed(code: string, runs: number, outside: Outside, signal: AbortSignal): Promise<Ending[]> {
  const frame = document.createElement("iframe");
  const { port1: port, port2: theirs } = new MessageChannel();
  let watchdog = 0;
  let over = false;

  return new Promise<Ending[]>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    const allow = (seconds: number, trouble: string): void => {
      clearTimeout(watchdog);
      if (!over) watchdog = window.setTimeout(reject, seconds * 1000, new Trouble(trouble, String(seconds)));
    };
    const hear = async (report: Report): Promise<void> => {
      switch (report.type) {
        case "refused":
          throw new Trouble("no_sandbox");
        case "syntax":
          throw new BadSyntax(report.failure);
        case "halted":
          throw new Halted(report.halt);
        case "log":
          return outside.log(report.run, report.text);
        case "ended":
          return resolve(report.endings);
        case "calls":
          clearTimeout(watchdog);
          port.postMessage(await outside.answer(report.calls));
      }
      allow(PATIENCE_S, "endless");
    };
    port.onmessage = ({ data }: MessageEvent<Report>) => hear(data).catch(reject);

    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = SANDBOX_PAGE;
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(job(code, runs), "*", [theirs]), { once: true });
    allow(START_S, "no_sandbox");
    document.body.append(frame);
  }).finally(() => {
    over = true;
    clearTimeout(watchdog);
    port.close();
    frame.remove();
  });
}
