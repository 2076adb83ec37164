// The entry with the module inside it. It needs no file and no network, so it works under any bundler or test runner.

import type { Zuma } from "./api.js";
import { CODES, TEXT } from "./embedded.js";
import { instantiate, type Source } from "./source.js";

export * from "./common.js";

/** Undoes embed.js. No code is the start of another, so a byte is known as soon as its code has been read. */
function unpack(): Uint8Array {
  const extend = (key: number, text: string, i: number) => key * 128 + text.charCodeAt(i);
  const byteOfKey = new Int16Array(128 * 128).fill(-1);
  for (const [byte, code] of CODES.entries()) {
    byteOfKey[[...code].reduce((key, _, i) => extend(key, code, i), 0)] = byte;
  }
  const bytes = new Uint8Array(TEXT.length);
  let length = 0;
  let key = 0;
  for (let i = 0; i < TEXT.length; i++) {
    key = extend(key, TEXT, i);
    const byte = byteOfKey[key] as number;
    if (byte < 0) continue;
    bytes[length++] = byte;
    key = 0;
  }
  return bytes.subarray(0, length);
}

/** Loads an instance of the library, which shares nothing with any other. By default it takes the package's own module. */
export async function load(source?: Source): Promise<Zuma> {
  return instantiate(source ?? unpack());
}
