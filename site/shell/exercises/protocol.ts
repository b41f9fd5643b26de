/** What the page and the sandbox say to each other. A run is one seed's turn, numbered from 0. */

/** How many lines of one run's log are kept, and how much of each. */
export const MOST_LINES = 100;
export const MOST_CHARACTERS = 500;

/** The most items that an array, a map or a set of the learner's may grow to. A source has a few hundred rows. */
export const MOST_ITEMS = 100_000;

/** The function that the learner's code is wrapped in, so that each run has its own variables and its own console. */
export const WRAPPER = "RecountLearner";

/** The page's one message to the frame. It comes with the port that all the others use. */
export interface Job {
  /** The worker's script, and the learner's code alone, which is only ever parsed. */
  script: string;
  bare: string;
  runs: number;
  /** How many of the script's first lines are the learner's. */
  lines: number;
}

/** Something thrown. Its line is 0 where none is known. */
export interface Failure {
  text: string;
  line: number;
}

/** A method of `api`, then the names and values of its arguments. */
export type Call = [run: number, method: string, ...args: string[]];

/** A mistake that ends all the runs at once. Its key names the line that explains it. */
export interface Halt {
  key: "no_await" | "unawaited_wait" | "overgrown";
  line: number;
}

/**
 * How a run ended: with the ids of its records, or without any. It has "returned_early" if a call was still unanswered,
 * and "crashed" if the error was not one that it meant to throw.
 */
export type Ending =
  | { kind: "returned" | "returned_early"; ids: string[] }
  | { kind: "threw" | "crashed"; failure: Failure }
  | { kind: "no_function" | "no_array" | "no_id" | "too_many" | "cut_off" };

/** A message from the sandbox. `calls` is answered with a list of replies, in which null cuts that run off. */
export type Report =
  | { type: "started" }
  | { type: "refused" }
  | { type: "syntax"; failure: Failure }
  | { type: "halted"; halt: Halt }
  | { type: "log"; run: number; text: string }
  | { type: "calls"; calls: Call[] }
  | { type: "ended"; endings: Ending[] };
