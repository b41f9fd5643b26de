import { loadScript } from "./assets";
import { Trouble } from "./words";

const loading = new Map<string, Promise<string>>();

/** Returns a text that the build has wrapped in a script: an engine, or a catalogue. After a failure, the next call tries again. */
export function part(name: string): Promise<string> {
  const promise = loading.get(name) ?? load(name);
  loading.set(name, promise);
  promise.catch(() => loading.delete(name));
  return promise;
}

async function load(name: string): Promise<string> {
  const key = `${VERSION}/${name}`;
  if (globalThis.RecountParts?.[key] === undefined) await loadScript(`${name}.js`);
  const text = globalThis.RecountParts?.[key];
  if (text === undefined) throw new Trouble("stale_engine");
  return text;
}
