import startDecoder, { decompress } from "brotli-dec-wasm/web";
import { loadScript } from "./assets";
import { tooOld } from "./browser";
import { Trouble } from "./words";

/** What it takes to start a worker. */
export interface Compiled {
  module: WebAssembly.Module;
  workerUrl: string;
}

let compiled: Promise<Compiled> | undefined;

/** Loads and compiles the engine, once. After a failure, the next call tries again. */
export function compile(): Promise<Compiled> {
  compiled ??= load().catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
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

async function load(): Promise<Compiled> {
  await checkBrowser();
  if (!globalThis.RecountEngine) await loadScript("recount-engine.js");
  const engine = globalThis.RecountEngine;
  if (engine?.version !== VERSION) throw new Trouble("stale_engine");
  try {
    const decoder = new Response(new Response(bytes(engine.decoder)).body?.pipeThrough(new DecompressionStream("gzip")));
    await startDecoder({ module_or_path: await decoder.arrayBuffer() });
    const module = await WebAssembly.compile(decompress(bytes(engine.wasm)) as Uint8Array<ArrayBuffer>);
    return { module, workerUrl: URL.createObjectURL(new Blob([engine.worker], { type: "text/javascript" })) };
  } catch (error) {
    throw new Trouble("bad_engine", String(error));
  }
}
