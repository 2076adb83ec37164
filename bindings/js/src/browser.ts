// The entry that downloads zuma.wasm from beside it, so that a page and its workers share one copy. It is the default
// in the production builds of Vite and webpack, which copy the file that `new URL` names.

import type { Zuma } from "./api.js";
import { explained, instantiate, type Source } from "./source.js";

export * from "./common.js";

/** Loads an instance of the library, which shares nothing with any other. By default it takes the package's own file. */
export async function load(source?: Source): Promise<Zuma> {
  return instantiate(source ?? (await explained("zuma.wasm", () => new URL("./zuma.wasm", import.meta.url))));
}
