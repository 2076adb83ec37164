// Prints dist/zuma.wasm as a script, for src/inline.ts.
//
// Base64 cuts across bytes, which hides repeats from gzip and adds a third to the download. Here a byte is always the
// same one or two characters, the commonest bytes one, so the text compresses as well as the module does.

import { readFileSync } from "node:fs";

// Printable ASCII, less what is special in a string, an inline <script> or the replacement of `String.replace`.
const PRINTABLE = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
const ALPHABET = PRINTABLE.filter((character) => !"\"'`\\<$".includes(character));
const PAIRS = ALPHABET.slice(-2).flatMap((first) => ALPHABET.map((second) => first + second));
const SHORTEST_FIRST = [...ALPHABET.slice(0, -2), ...PAIRS];

const bytes = readFileSync(new URL("dist/zuma.wasm", import.meta.url));
const counts = new Array(256).fill(0);
for (const byte of bytes) counts[byte]++;
const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
const codes = counts.map((_, byte) => SHORTEST_FIRST[commonestFirst.indexOf(byte)]);

console.log(`export const CODES = ${JSON.stringify(codes)};`);
console.log(`export const TEXT = "${Array.from(bytes, (byte) => codes[byte]).join("")}";`);
