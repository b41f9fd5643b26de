/** Catches mistakes that would otherwise pass in silence or fill the memory of the sandbox's worker. */
import { MOST_ITEMS } from "./protocol";

/** What a page, a token, a record or a list of records has, and a promise of one has not. */
const FIELDS = ["records", "next", "status", "total", "error", "scope", "periods", "all_periods", "id", "length", Symbol.iterator];

/** Calls `halt` when a promise is read as if it were its value. Left alone, that gives undefined, which looks like a last page. */
export function guardAwaits(halt: () => never): void {
  for (const field of FIELDS) {
    Object.defineProperty(Promise.prototype, field, {
      get: halt,
      set(value: unknown) {
        Object.defineProperty(this, field, { value, writable: true, enumerable: true, configurable: true });
      },
    });
  }
}

/** A promise that knows whether anything has waited for it. Unlike a plain promise's, its `then` is called by `await` too. */
export class Watched extends Promise<unknown> {
  awaited = false;

  // biome-ignore lint/suspicious/noThenProperty: it is a promise
  override then<A, B>(
    resolved?: ((value: unknown) => A | PromiseLike<A>) | null,
    rejected?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ) {
    this.awaited = true;
    return super.then(resolved, rejected);
  }
}

/** Calls `halt` in place of adding to a collection that is already huge. An endless loop can fill the memory well within its time. */
export function guardGrowth(halt: () => never): void {
  const guard = <T extends object>(prototype: T, methods: string[], size: (collection: T) => number): void => {
    for (const method of methods) {
      const original = Reflect.get(prototype, method) as (...items: unknown[]) => unknown;
      Reflect.set(prototype, method, function (this: T, ...items: unknown[]): unknown {
        return size(this) < MOST_ITEMS ? original.apply(this, items) : halt();
      });
    }
  };
  guard(Array.prototype, ["push", "unshift", "splice", "concat"], (array) => array.length);
  guard(Map.prototype, ["set"], (map) => map.size);
  guard(Set.prototype, ["add"], (set) => set.size);
}
