// The entry for Node, whose `fetch` does not read files.

import { readFile } from "node:fs/promises";
import type { Zuma } from "./api.js";
import { instantiate, type Source } from "./instantiate.js";

export * from "./common.js";

export async function load(source?: Source): Promise<Zuma> {
  return instantiate(source ?? (await readFile(new URL("./zuma.wasm", import.meta.url))));
}
