// Makes a `Zuma` of the WebAssembly module, wherever that comes from. Each failure names its remedy, since the host's
// own errors, such as "expected magic word", do not.

import type { Zuma } from "./api.js";
import { isRecord, typeName, wrongType } from "./input.js";
import { Library } from "./library.js";
import { createZuma } from "./zuma.js";

/** A `URL`, a `Response` or a `WebAssembly.Module`, whose types a project may lack. */
type HostObject = object;

/** Where zuma.wasm comes from: its URL, a `Response`, its bytes or the compiled module, or a promise of one of them. */
export type Source = string | ArrayBuffer | ArrayBufferView | HostObject;

const MAGIC = [0x00, 0x61, 0x73, 0x6d];
const WANTED = "a URL, a Response, the bytes of zuma.wasm or a WebAssembly.Module";
const TO_FIND =
  'Serve "zuma-solver/zuma.wasm" and give load() its URL, ' +
  'or import "zuma-solver/inline", which has the module inside it, and give load() nothing.';
const TO_COMPILE =
  "The file must be whole, the host needs WebAssembly SIMD, " +
  "and a content security policy must allow 'wasm-unsafe-eval'.";

/** @internal Runs one step of loading, and says in its error what was being loaded and what to do. */
export async function explained<Value>(name: string, step: () => Value, remedy = TO_FIND): Promise<Awaited<Value>> {
  try {
    return await step();
  } catch (cause) {
    throw new Error(`cannot load ${name}: ${(cause as Error | undefined)?.message ?? cause}. ${remedy}`, { cause });
  }
}

// Not streamed, since that fails on the many game hosts that serve the file under the wrong media type.
async function readResponse(response: Response): Promise<ArrayBuffer> {
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

async function readUrl(url: string): Promise<BufferSource> {
  // Node's `fetch` does not read files, and an import of its own module would break a bundle for the web.
  const files = url.startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs/promises");
  return files ? files.readFile(new URL(url)) : readResponse(await fetch(url));
}

async function compile(name: string, read: () => BufferSource | Promise<BufferSource>): Promise<WebAssembly.Module> {
  const bytes = await explained(name, async () => {
    const data = await read();
    const bytes = ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data);
    if (MAGIC.every((byte, i) => bytes[i] === byte)) return bytes;
    throw new Error("it is not WebAssembly, as when a server sends a page in place of a missing file");
  });
  return explained(name, () => WebAssembly.compile(bytes), TO_COMPILE);
}

async function moduleOf(source: unknown): Promise<WebAssembly.Module> {
  if (typeName(source) === "WebAssembly.Module") return source as WebAssembly.Module;
  if (ArrayBuffer.isView(source) || typeName(source) === "ArrayBuffer") {
    return compile("the module's bytes", () => source as BufferSource);
  }
  if (isRecord(source) && "ok" in source && "arrayBuffer" in source) {
    const response = source as Response;
    return compile(response.url || "the response", () => readResponse(response));
  }
  const url = isRecord(source) && "href" in source ? source.href : source;
  if (typeof url !== "string") throw wrongType("the source", source, WANTED);
  // A data URL is as long as the module.
  return compile(url.startsWith("data:") ? "the data URL" : url, () => readUrl(url));
}

export async function instantiate(source: Source): Promise<Zuma> {
  const module = await moduleOf(await explained("zuma.wasm", () => source));
  return explained("the module", async () => createZuma(await Library.instantiate(module)));
}
