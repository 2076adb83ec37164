// Makes a `Zuma` of the WebAssembly module, wherever that came from.

import type { Zuma } from "./api.js";
import { typeName } from "./input.js";
import { Library } from "./library.js";
import { createZuma } from "./zuma.js";

/** A `WebAssembly.Module`, whose type a project for Node may lack. */
type Compiled = object;

/** The bytes of zuma.wasm, or the module compiled from them. */
export type Source = ArrayBuffer | ArrayBufferView | Compiled;

export async function instantiate(source: Source): Promise<Zuma> {
  const isCompiled = typeName(source) === "WebAssembly.Module";
  const module = isCompiled ? (source as WebAssembly.Module) : await WebAssembly.compile(source as BufferSource);
  return createZuma(await Library.instantiate(module));
}
