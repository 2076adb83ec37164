// The library as stored text: JSON with a version, whose levels are a pack's cells. Later releases
// must go on reading version 1.

import { type Cells, cellsFrom, cellsOf, levelOf } from "../level/cells";
import type { Level } from "../level/level";
import { type Library, type Pack, select } from "./library";

const VERSION = 1;

/** Levels never change in place, so an edit need not write out the others again. */
const written = new WeakMap<Level, Cells>();

function storedLevel(level: Level): Cells {
  const cells = written.get(level) ?? cellsOf(level);
  written.set(level, cells);
  return cells;
}

const storedPack = ({ name, levels }: Pack) => ({ name, levels: levels.map(storedLevel) });

export const formatLibrary = ({ packs, packIndex, levelIndex }: Library) =>
  JSON.stringify({ version: VERSION, packIndex, levelIndex, packs: packs.map(storedPack) });

const field = (record: unknown, name: string): unknown => Object(record)[name];

function textIn(record: unknown, name: string): string {
  const text = field(record, name) ?? "";
  if (typeof text !== "string") throw new Error(`a ${name} is not text`);
  return text;
}

function listIn(record: unknown, name: string): unknown[] {
  const list = field(record, name);
  if (!Array.isArray(list) || list.length === 0) throw new Error(`the ${name} are missing`);
  return list;
}

/** Throws an error with the cause. */
export function parseLibrary(text: string): Library {
  const stored: unknown = JSON.parse(text);
  const version = field(stored, "version");
  if (version !== VERSION) {
    throw new Error(`it is of version ${version ?? "unknown"}, and this page reads ${VERSION}`);
  }
  const packs = listIn(stored, "packs").map((pack) => ({
    name: textIn(pack, "name"),
    levels: listIn(pack, "levels").map((cells) => levelOf(cellsFrom((column) => textIn(cells, column)))),
  }));
  const index = (name: string) => Math.trunc(Number(field(stored, name))) || 0;
  return select({ packs, packIndex: 0, levelIndex: 0 }, index("packIndex"), index("levelIndex"));
}
