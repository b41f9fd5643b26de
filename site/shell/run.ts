import { engineOf } from "./engine";
import type { Pair } from "./state";

/** What `recount run --format json` prints. */
export interface Result {
  lab: string;
  params: Record<string, number | string>;
  tables: Record<string, Record<string, number | string | boolean | null>[]>;
}

/** Recount.run: runs a lab. Bad input rejects with the command line's message. */
export function run(lab: string, params: Record<string, unknown> = {}, { lang = "en" } = {}): Promise<Result> {
  const given = Object.entries(params ?? {}).filter(([, value]) => value !== undefined);
  const state = given.map(([name, value]): Pair => [name, String(value)]);
  return engineOf(String(lab)).call("Run", {}, { lab: String(lab), lang: String(lang), state }) as Promise<Result>;
}
