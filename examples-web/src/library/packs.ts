// The levels of a pack's text that the page can play. The library reads it, and whatever is left
// out is reported with its line and cause.

import type { Level as LibraryLevel } from "zuma-solver";
import { fromLibrary } from "../level/convert";
import type { Level } from "../level/level";
import { zuma } from "../solver/zuma";
import { causeOf } from "../ui/words";

export interface Reading {
  readonly levels: Level[];
  readonly problems: string[];
}

const MOST_LEVELS = 1000;

function unkeptColumns({ others, room, feed }: LibraryLevel): string[] {
  const ofAdvice = Object.entries({ room, feed }).filter(([, list]) => list.length > 0);
  return [...Object.keys(others), ...ofAdvice.map(([title]) => title)];
}

export function readPack(text: string): Reading {
  const pack = zuma.readPack(text);
  const levels: Level[] = [];
  const found: { line: number; message: string }[] = [...pack.problems];
  for (const level of pack.levels) {
    const report = (message: string) => found.push({ line: level.line, message });
    if (levels.length === MOST_LEVELS) {
      report(`the rest is left out, since the page holds ${MOST_LEVELS} levels of a pack`);
      break;
    }
    try {
      levels.push(fromLibrary(level));
    } catch (error) {
      report(causeOf(error));
    }
  }
  const problems = found.sort((a, b) => a.line - b.line).map(({ line, message }) => `Line ${line}: ${message}.`);
  const unkept = [...new Set(pack.levels.flatMap(unkeptColumns))];
  if (unkept.length > 0) problems.unshift(`The page does not keep these columns: ${unkept.join(", ")}.`);
  return { levels, problems };
}
