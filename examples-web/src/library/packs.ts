// The levels of a pack's text. The library reads it, and gives the line and cause of all that is wrong.

import { fromLibrary } from "../level/convert";
import type { Level } from "../level/level";
import { zuma } from "../solver/zuma";

export interface Reading {
  readonly levels: Level[];
  readonly problems: string[];
  /** Whether a problem may have kept a level out. The others are warnings. */
  readonly hasErrors: boolean;
}

export function readPack(text: string): Reading {
  const { levels, problems } = zuma.readPack(text);
  // Only so many are shown, and a warning must not push out the word of a lost row.
  const errorsFirst = problems.toSorted((a, b) => Number(b.isError) - Number(a.isError));
  return {
    levels: levels.map(fromLibrary),
    problems: errorsFirst.map(({ line, message }) => `Line ${line}: ${message}.`),
    hasErrors: problems.some(({ isError }) => isError),
  };
}
