// The entry for pages, workers and bundlers.

import type { Zuma } from "./api.js";
import { instantiate, type Source } from "./instantiate.js";

export * from "./common.js";

// Not streamed, since that fails on the many game hosts that serve the file under the wrong media type.
async function download(): Promise<ArrayBuffer> {
  const response = await fetch(new URL("./zuma.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot load ${response.url}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

/** Loads an instance of the library, which shares nothing with any other. By default it takes the package's own file. */
export async function load(source?: Source): Promise<Zuma> {
  return instantiate(source ?? (await download()));
}
