// A level as the text cells of a pack's row. Links and the browser's storage hold the same cells.

import { zuma } from "../solver/zuma";
import { fromLibrary, supplyOf } from "./convert";
import { DEFAULT_CASCADE, DEFAULT_MATCH, DEFAULT_RADIUS, type Level, type Position, type Stock } from "./level";
import { formatMask } from "./mask";
import { readRow } from "./row";

const COLUMNS = ["name", "chain", "hand", "match", "cascade", "radius", "window", "discard", "mask"] as const;

export type Column = (typeof COLUMNS)[number];

/** A rule's cell is empty where the rule is the default. */
export type Cells = Record<Column, string>;

export const cellsFrom = (cell: (column: Column) => string) =>
  Object.fromEntries(COLUMNS.map((column) => [column, cell(column)])) as Cells;

export const filled = (cells: Partial<Cells>) => Object.fromEntries(Object.entries(cells).filter(([, text]) => text));

export function stockCellsOf(stock: Stock): Pick<Cells, "hand" | "window" | "discard"> {
  const { hand, window, discard } = supplyOf(stock);
  return { hand, window: window === 0 ? "" : `${window}`, discard: discard ? "yes" : "" };
}

export const cellsOf = ({
  name,
  chain,
  stock,
  match,
  cascade,
  radius,
  mask,
}: Position & Pick<Level, "name">): Cells => ({
  name,
  chain: zuma.formatBalls(chain),
  ...stockCellsOf(stock),
  match: match === DEFAULT_MATCH ? "" : `${match}`,
  cascade: cascade === DEFAULT_CASCADE ? "" : cascade,
  radius: radius === DEFAULT_RADIUS ? "" : `${radius}`,
  mask: formatMask(mask),
});

/** Throws an error that names the cell and the cause. */
export function levelOf(cells: Partial<Cells>): Level {
  // Any text is a name here, so it does not go through a row.
  const { name, ...row } = cellsFrom((column) => cells[column] ?? "");
  const level = fromLibrary(readRow(row));
  return { ...level, name, maskText: level.mask.length > 0 ? row.mask.trim() : "" };
}
