// Packs: tables of levels, as zuma-cli and spreadsheets save them. The library reads and writes them on a spare solver.

import type { Solver } from "./api.js";
import { ZumaError } from "./error.js";
import type { Handle } from "./handle.js";
import { isRecord, toInteger, toText, typeName, wrongType } from "./input.js";
import type { Library } from "./library.js";
import { formatHand, parseHand } from "./notation.js";
import { toPuzzle } from "./puzzle.js";
import { BYTE, UINT32 } from "./results.js";
import { pose, withSolver } from "./solver.js";
import { FEED, PACK_LEVEL, PACK_PROBLEM, type PackLevel } from "./structs.js";
import type { Level, Pack, Puzzle, WrittenLevel } from "./types.js";
import { decodeUtf8, encodeUtf8 } from "./utf8.js";

const NO_LIMIT = { memoryLimitBytes: 0 };

function textOf(handle: Handle, call: (...values: number[]) => number, ...inputs: number[]): string {
  return decodeUtf8(handle.fetch(BYTE, call, ...inputs));
}

function readLevel(handle: Handle, { others, ...numbers }: PackLevel, index: number): Level {
  const { c } = handle.library;
  const cell = (title: string) =>
    handle.withScratch((scratch) => textOf(handle, c.zuma_get_pack_cell, index, scratch.copy(toText(title))));
  const titles = Array.from({ length: others }, (_, other) => textOf(handle, c.zuma_get_pack_title, index, other));
  const queue = numbers.window > 0 ? cell("hand") : null;
  return {
    name: cell("name"),
    chain: cell("chain"),
    hand: queue ?? formatHand(handle, parseHand(handle, cell("hand"))),
    queue,
    ...numbers,
    mask: handle.fetch(BYTE, c.zuma_get_pack_mask, index).map(Boolean),
    room: handle.fetch(UINT32, c.zuma_get_pack_room, index),
    feed: handle.fetch(FEED, c.zuma_get_pack_feed, index),
    others: Object.fromEntries(titles.map((title) => [title, cell(title)])),
  };
}

export function readPack(library: Library, text: string | Uint8Array): Pack {
  const bytes = typeof text === "string" ? encodeUtf8(text) : text;
  if (typeName(bytes) !== "Uint8Array") throw wrongType("the pack", text, "a string or a Uint8Array");
  const { c } = library;
  return withSolver(library, NO_LIMIT, (_, handle) => {
    handle.send(c.zuma_read_pack, new Uint8Array(bytes));
    return {
      levels: handle.fetch(PACK_LEVEL, c.zuma_get_pack_levels).map((level, i) => readLevel(handle, level, i)),
      problems: handle
        .fetch(PACK_PROBLEM, c.zuma_get_pack_problems)
        .map((place, i) => ({ ...place, message: textOf(handle, c.zuma_get_pack_message, i) })),
    };
  });
}

function addLevel(solver: Solver, handle: Handle, level: WrittenLevel): void {
  const { c } = handle.library;
  pose(solver, toPuzzle(level));
  const { name = "", par = -1, others = {} } = level;
  if (!isRecord(others)) throw wrongType("the level's others", others, "an object");
  handle.withScratch((scratch) => {
    const copy = (text: string) => scratch.copy(toText(text));
    handle.call(c.zuma_add_pack_level, copy(name), Number(toInteger(par, "Int32", "the level's par")));
    for (const [title, text] of Object.entries(others)) handle.call(c.zuma_add_pack_cell, copy(title), copy(text));
  });
}

export function writePack(library: Library, levels: readonly WrittenLevel[]): string {
  if (!Array.isArray(levels)) throw wrongType("the list of levels", levels, "an array");
  return withSolver(library, NO_LIMIT, (solver, handle) => {
    for (const [index, level] of levels.entries()) {
      try {
        addLevel(solver, handle, level);
      } catch (error) {
        throw error instanceof ZumaError
          ? new ZumaError(error.status, `${error.message} (at position ${index})`)
          : error;
      }
    }
    return textOf(handle, library.c.zuma_write_pack);
  });
}

export function canonical(library: Library, level: Puzzle): string {
  return withSolver(library, {}, (solver, handle) => {
    pose(solver, toPuzzle(level));
    return textOf(handle, library.c.zuma_get_canonical);
  });
}
