// One row of a pack, as the library reads it. The page parses no cell itself.

import type { Level as LibraryLevel } from "zuma-solver";
import { zuma } from "../solver/zuma";

/** Takes the cells by title. Throws an error that names the cell and the cause. */
export function readRow(cells: Readonly<Record<string, string>>): LibraryLevel {
  // Between semicolons, quotes show that a list such as 4,1 is no number.
  const quoted = Object.values(cells).map((text) => `"${text.replaceAll('"', '""')}"`);
  const { levels, problems } = zuma.readPack(`${Object.keys(cells).join(";")}\n${quoted.join(";")}`);
  if (levels.length === 0) throw new Error(problems[0]?.message ?? "it has no chain and no hand");
  return levels[0];
}
