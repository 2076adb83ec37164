// A level as the text cells of a pack's row. Links and the browser's storage hold the same cells,
// so every level that comes from outside is read here, by the library.

import { zuma } from "../solver/zuma";
import { fromLibrary, toLibrary } from "./convert";
import { DEFAULT_CASCADE, DEFAULT_MATCH, DEFAULT_RADIUS, type Level } from "./level";
import { formatMask } from "./mask";

const COLUMNS = ["name", "chain", "hand", "match", "cascade", "radius", "window", "discard", "mask"] as const;

export type Column = (typeof COLUMNS)[number];

/** A rule's cell is empty where the rule is the default. */
export type Cells = Record<Column, string>;

export const cellsFrom = (cell: (column: Column) => string) =>
  Object.fromEntries(COLUMNS.map((column) => [column, cell(column)])) as Cells;

export function cellsOf(level: Level): Cells {
  const { chain, hand, window, discard } = toLibrary(level);
  return {
    name: level.name,
    chain,
    hand,
    match: level.match === DEFAULT_MATCH ? "" : `${level.match}`,
    cascade: level.cascade === DEFAULT_CASCADE ? "" : level.cascade,
    radius: level.radius === DEFAULT_RADIUS ? "" : `${level.radius}`,
    window: window === 0 ? "" : `${window}`,
    discard: discard ? "yes" : "",
    mask: formatMask(level.mask),
  };
}

/** Throws an error that names the cell and the cause. */
export function levelOf(cells: Partial<Cells>): Level {
  // The name is kept as it is. Between semicolons, quotes show that a list such as 4,1 is no number.
  const row = COLUMNS.map((column) => (column === "name" ? "" : (cells[column] ?? "")));
  const quoted = row.map((text) => `"${text.replaceAll('"', '""')}"`);
  const { levels, problems } = zuma.readPack(`${COLUMNS.join(";")}\n${quoted.join(";")}`);
  if (levels.length === 0) throw new Error(problems[0]?.message ?? "it has no chain and no hand");
  return fromLibrary({ ...levels[0], name: cells.name ?? "" });
}
