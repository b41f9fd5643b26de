/**
 * What follows the learner's code in the sandbox's worker. It knows nothing of the source: `api` only passes calls on.
 * All the runs go side by side and their calls travel together, so twenty seeds take as many round trips as one.
 */
import { guardAwaits, guardGrowth, Watched } from "./guards";
import { inspect } from "./inspect";
import { type Call, type Ending, type Failure, type Halt, type Job, MOST_CHARACTERS, MOST_LINES, type Report, WRAPPER } from "./protocol";

type Collect = (api: object, previous: unknown) => unknown;

/** Far more than any source holds, or could serve within its budget. */
const MOST_RECORDS = 50_000;
/** Calls that one run may have unanswered. It is past every budget, so it only spares the memory of a loop without `await`. */
const MOST_WAITING = 1000;

/** The errors that JavaScript itself throws at faulty code. None of them is a collector's warning. */
const CODING_ERRORS = [ReferenceError, TypeError, RangeError, SyntaxError, URIError];

self.onmessage = ({ data: { runs, lines }, ports: [port] }: MessageEvent<Pick<Job, "runs" | "lines">>): void => {
  if (!port) return;
  const report = (message: Report): void => port.postMessage(message);
  const load = Reflect.get(self, WRAPPER) as (console: object) => Collect | undefined;

  let calls: Call[] = [];
  const answers: ((reply: unknown) => void)[] = [];
  port.onmessage = ({ data: replies }: MessageEvent<unknown[]>): void => {
    for (const reply of replies) answers.shift()?.(reply);
  };
  const send = (call: Call, answer: (reply: unknown) => void): void => {
    answers.push(answer);
    calls.push(call);
    if (calls.length > 1) return;
    setTimeout(() => {
      report({ type: "calls", calls });
      calls = [];
    });
  };

  // The page hears of it before the error is thrown, since the code may catch that and go round again.
  let halted = false;
  const halt = (key: Halt["key"], error = new Error(key)): never => {
    const first = !halted;
    halted = true;
    if (first) report({ type: "halted", halt: { key, line: describe(error, lines).line } });
    throw error;
  };
  guardAwaits(() => halt("no_await"));
  guardGrowth(() => halt("overgrown"));

  const failure = (thrown: unknown): Ending => ({
    kind: CODING_ERRORS.some((type) => thrown instanceof type) ? "crashed" : "threw",
    failure: describe(thrown, lines),
  });
  const enders: ((ending: Ending) => void)[] = [];
  // An error in a timer, or in a promise that nothing awaits, cannot be traced to one run.
  const stray = (event: Event, thrown: unknown): void => {
    event.preventDefault();
    for (const end of enders) end({ kind: "crashed", failure: describe(thrown, lines) });
  };
  self.addEventListener("error", (event) => stray(event, event.error));
  self.addEventListener("unhandledrejection", (event) => stray(event, event.reason));

  const play = (run: number): Promise<Ending> =>
    new Promise((end) => {
      enders.push(end);
      let waiting = 0;
      // A call that is cut off never settles, since an error could be caught and the call repeated for ever.
      const call = (method: string, args: string[] = []): Promise<unknown> =>
        new Promise((resolve) => {
          waiting++;
          if (waiting > MOST_WAITING) return;
          send([run, method, ...args], (reply) => {
            waiting--;
            if (reply === null) end({ kind: "cut_off" });
            else resolve(reply);
          });
        });
      // Calls are answered in order, so here a wait works even without `await`. Against a real source it would pause nothing.
      const waits: { promise: Watched; origin: Error }[] = [];
      const wait = (): Promise<unknown> => {
        const promise = new Watched((resolve) => resolve(call("wait")));
        if (waits.length < MOST_WAITING) waits.push({ promise, origin: new Error() });
        return promise;
      };
      const api = { request: (query: unknown = {}) => call("request", named(query)), wait, token: () => call("token") };
      const attempt = async (): Promise<Ending> => {
        const collect = load(consoleFor((text) => report({ type: "log", run, text })));
        if (!collect) return { kind: "no_function" };
        let early = false;
        for (let copy: unknown = []; ; ) {
          copy = await collect(api, copy);
          const ignored = waits.find(({ promise }) => !promise.awaited);
          if (ignored) halt("unawaited_wait", ignored.origin);
          early ||= waiting > 0;
          const ending = returned(copy, early);
          const again = "ids" in ending && (await call("next_round"));
          if (!again) return ending;
        }
      };
      void attempt().catch(failure).then(end);
    });

  report({ type: "started" });
  void Promise.all(Array.from({ length: runs }, (_, run) => play(run))).then((endings) => report({ type: "ended", endings }));
};
postMessage("parsed");

/** Writes a query as it would stand in an address. The source judges the names and the values. */
function named(query: unknown): string[] {
  if (typeof query !== "object" || query === null) throw new TypeError("api.request({ limit: 20 })");
  return Object.entries(query).flatMap(([name, value]) => (value === undefined || value === null ? [] : [name, String(value)]));
}

function returned(records: unknown, early: boolean): Ending {
  if (!Array.isArray(records)) return { kind: "no_array" };
  if (records.length > MOST_RECORDS) return { kind: "too_many" };
  const ids = Array.from(records, (record) => record?.id);
  return ids.every((id) => typeof id === "string") ? { kind: early ? "returned_early" : "returned", ids } : { kind: "no_id" };
}

/** Sends one line more than is shown, by which the page knows that there were more. */
function consoleFor(write: (text: string) => void): object {
  let count = 0;
  const log = (...values: unknown[]): void => {
    if (count <= MOST_LINES) write(inspect(values));
    count++;
  };
  return { ...console, log, info: log, warn: log, error: log, debug: log, table: log, dir: log };
}

/** The line is that of the innermost frame in the learner's own code. Every browser ends a frame with line and column. */
function describe(thrown: unknown, lines: number): Failure {
  const stack = thrown instanceof Error ? String(thrown.stack) : "";
  const frames = [...stack.matchAll(/blob:.*:(\d+):\d+\)?$/gm)].map((frame) => Number(frame[1]));
  return { text: inspect([thrown]).slice(0, MOST_CHARACTERS), line: frames.find((line) => line <= lines) ?? 0 };
}
