// A level as the browser stores it: the filled cells of a pack's row, and what a row has no cell for.

import { cellsFrom, cellsOf, filled, levelOf, stockCellsOf } from "../level/cells";
import { toLibrary } from "../level/convert";
import type { Extras, Level } from "../level/level";
import { maskFor } from "../level/mask";
import { zuma } from "../solver/zuma";

export const field = (record: unknown, name: string): unknown => Object(record)[name];

export function textIn(record: unknown, name: string): string {
  const text = field(record, name) ?? "";
  if (typeof text !== "string") throw new Error(`the ${name} is not text`);
  return text;
}

/** Levels never change in place, so an edit need not write out the others again. */
const written = new WeakMap<Level, object>();

function write(level: Level): object {
  const { maskText, formerStock, extras } = level;
  return {
    ...filled({ ...cellsOf(level), mask: maskText }),
    formerStock: formerStock && filled(stockCellsOf(formerStock)),
    extras: Object.values(extras).some((each) => Object.keys(each).length > 0) ? extras : undefined,
  };
}

export function recordOf(level: Level): object {
  const record = written.get(level) ?? write(level);
  written.set(level, record);
  return record;
}

export const isSameLevel = (a: Level, b: Level) =>
  a === b || JSON.stringify(recordOf(a)) === JSON.stringify(recordOf(b));

const cellsIn = (record: unknown) => cellsFrom((column) => textIn(record, column));

/** Throws an error with the cause. */
export function levelOfRecord(record: unknown): Level {
  const cells = cellsIn(record);
  const plain = levelOf({ ...cells, mask: "" });
  const [former, extras] = [field(record, "formerStock"), field(record, "extras")];
  const level = {
    ...plain,
    mask: maskFor(cells.mask, plain.chain),
    maskText: cells.mask,
    formerStock: former ? levelOf({ ...cellsIn(former), chain: "-" }).stock : undefined,
    extras: { ...plain.extras, ...(extras as Partial<Extras>) },
  };
  // The library checks the extras as it writes them.
  if (extras) zuma.writePack([{ ...toLibrary(level), name: "" }]);
  return level;
}
