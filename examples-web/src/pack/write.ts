// Writes a pack for `zuma-cli check`. A rule has a column only if some level needs it.

import Papa from "papaparse";
import { cellsOf, RULE_COLUMNS } from "../level/cells";
import type { Level } from "../level/level";
import { NEEDS_GUARD } from "./names";

export interface ProvenLevel {
  readonly level: Level;
  readonly par: number;
}

/** Without it, spreadsheets take the file to be in a local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

export function writePack(levels: readonly ProvenLevel[]): string {
  const rows = levels.map(({ level, par }) => ({ ...cellsOf(level), par }));
  const rules = RULE_COLUMNS.filter((rule) => rows.some((row) => row[rule] !== ""));
  const columns = ["name", "chain", "hand", "par", ...rules];
  const table = Papa.unparse(rows, {
    columns,
    header: false,
    newline: "\n",
    // Quotes keep a name from starting a comment, or from being split at another separator.
    quotes: columns.map((column) => column === "name"),
    // A lone "-" is the notation for no balls, and no formula.
    escapeFormulae: new RegExp(`(?!^-$)${NEEDS_GUARD.source}`),
  });
  return `${BYTE_ORDER_MARK}${columns.join(",")}\n${table}\n`;
}
