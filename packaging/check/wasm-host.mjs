// Usage: wasm-host.mjs ZUMA_WASM PROGRAM_WASM FOLDER
//
// Runs a C program that was built for WASI, in the library's memory. Its one argument is a folder that it may read.

import { readFile } from "node:fs/promises";
import { WASI } from "node:wasi";

/** 16 MiB: enough for the program's stack and data. Both heaps grow the memory from there on. */
const PROGRAM_PAGES = 256;

const [libraryPath, programPath, folder] = process.argv.slice(2);
const instantiate = async (path, imports) => (await WebAssembly.instantiate(await readFile(path), imports)).instance;

const library = await instantiate(libraryPath, { zuma: { now: () => performance.now() } });
const { memory } = library.exports;
memory.grow(PROGRAM_PAGES);

const wasi = new WASI({ version: "preview1", args: [programPath, "/folder"], preopens: { "/folder": folder } });
const program = await instantiate(programPath, { env: library.exports, ...wasi.getImportObject() });
process.exitCode = wasi.start({ exports: { ...program.exports, memory } });
