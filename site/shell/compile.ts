import startDecoder, { decompress } from "brotli-dec-wasm/web";
import { tooOld } from "./browser";
import { part } from "./parts";
import { Trouble } from "./words";

/** What it takes to start a worker. */
export interface Compiled {
  module: WebAssembly.Module;
  workerUrl: string;
}

const compiled = new Map<string, Promise<Compiled>>();
let decoderStarted: Promise<unknown> | undefined;

/** Loads and compiles an engine, once. After a failure, the next call tries again. */
export function compile(name: string): Promise<Compiled> {
  const promise = compiled.get(name) ?? load(name);
  compiled.set(name, promise);
  promise.catch(() => compiled.delete(name));
  return promise;
}

function bytes(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const decoded = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) decoded[i] = text.charCodeAt(i);
  return decoded;
}

/** The empty module compiles wherever WebAssembly is allowed, which tells a refusal from a damaged engine. */
async function checkBrowser(): Promise<void> {
  if (tooOld()) throw new Trouble("too_old");
  if (typeof WebAssembly !== "object") throw new Trouble("wasm_off");
  try {
    await WebAssembly.compile(new TextEncoder().encode("\0asm\x01\0\0\0"));
  } catch {
    throw new Trouble("no_wasm");
  }
}

async function unzipDecoder(base64: string): Promise<unknown> {
  const decoder = new Response(new Response(bytes(base64)).body?.pipeThrough(new DecompressionStream("gzip")));
  return startDecoder({ module_or_path: await decoder.arrayBuffer() });
}

async function load(name: string): Promise<Compiled> {
  await checkBrowser();
  const [packed, decoder, worker] = await Promise.all([part(`engines/${name}`), part("engines/decoder"), part("engines/worker")]);
  try {
    decoderStarted ??= unzipDecoder(decoder);
    await decoderStarted;
    const module = await WebAssembly.compile(decompress(bytes(packed)) as Uint8Array<ArrayBuffer>);
    return { module, workerUrl: URL.createObjectURL(new Blob([worker], { type: "text/javascript" })) };
  } catch (error) {
    throw new Trouble("bad_engine", String(error));
  }
}
