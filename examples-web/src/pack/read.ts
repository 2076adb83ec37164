// Reads a pack. Whatever is left out is reported with its line and cause, and the other rows stay.

import { COLUMNS, cellsFrom, checkFixedRule, FIXED_RULES, levelOf } from "../level/cells";
import type { Level } from "../level/level";
import { causeOf } from "../ui/words";
import { unguarded } from "./names";
import { type Row, rowsOf } from "./rows";

export interface Reading {
  readonly levels: Level[];
  readonly problems: string[];
}

interface Form {
  readonly delimiter: string;
  /** The columns of the rows before any header. */
  readonly titles?: readonly string[];
}

export const MOST_BYTES = 2_000_000;

const MOST_ROWS = 1000;
const MOST_TITLE_ROWS = 100;
const DELIMITERS = [",", ";", "\t", " "];
const NEEDED_TITLES = ["chain", "hand"];
/** A stated par is not read, since the page shows and saves the solver's own. */
const KNOWN_TITLES: readonly string[] = [...COLUMNS, ...Object.keys(FIXED_RULES), "par", ""];
/** What decoding leaves where the bytes are not in its encoding, and what no text holds. */
const NOT_TEXT = /[\uFFFD\0]/;
/** Excel reads this as the choice of a separator. The header shows it as well. */
const SEPARATOR_LINE = /^"?sep=."?(?=[\r\n])/i;

const titlesOf = ({ cells }: Row) =>
  cells.map((cell) =>
    cell
      .trim()
      .toLowerCase()
      .replace(/^board$/, "chain"),
  );

const isHeader = (row: Row) => !row.fault && NEEDED_TITLES.every((title) => titlesOf(row).includes(title));

function levelOfRow({ cells, fault }: Row, titles: readonly string[] | undefined, delimiter: string): Level {
  if (fault) throw new Error(fault);
  if (!titles) throw new Error("it is above the header");
  const extra = cells.slice(titles.length).join("").trim();
  // Between spaces, nothing shows which cell is the missing one.
  if (/^[^#]/.test(extra) || (delimiter === " " && cells.length < titles.length)) {
    throw new Error(`the row has ${cells.length} cells, and the table has ${titles.length} columns`);
  }
  const twice = COLUMNS.find((column) => titles.indexOf(column) !== titles.lastIndexOf(column));
  if (twice) throw new Error(`the header has the column "${twice}" twice`);
  for (const [index, title] of titles.entries()) {
    if (title === "cascade" || title === "radius") checkFixedRule(title, cells[index]);
  }
  const level = levelOf(cellsFrom((column) => cells[titles.indexOf(column)] ?? ""));
  return { ...level, name: unguarded(level.name) };
}

function readTable(lines: readonly string[], { delimiter, titles }: Form, encoding: string): Reading {
  const levels: Level[] = [];
  const problems: string[] = [];
  for (const [index, row] of rowsOf(lines, delimiter, MOST_ROWS + 2).entries()) {
    const report = (cause: string) => problems.push(`Line ${row.line}: ${cause}.`);
    if (index > MOST_ROWS) report(`the rest is left out, since the page reads ${MOST_ROWS} rows`);
    else if (isHeader(row)) {
      titles = titlesOf(row);
      const unknown = titles.filter((title) => !KNOWN_TITLES.includes(title));
      if (unknown.length > 0) report(`these columns are ignored: ${unknown.join(", ")}`);
    } else {
      try {
        levels.push(levelOfRow(row, titles, delimiter));
        if (NOT_TEXT.test(row.cells.join(""))) report(`some of it is not ${encoding} text; choose its encoding`);
      } catch (error) {
        report(causeOf(error));
      }
    }
  }
  return { levels, problems };
}

function formOf(lines: readonly string[]): Form | undefined {
  const headed = DELIMITERS.find((delimiter) => rowsOf(lines, delimiter, MOST_TITLE_ROWS).some(isHeader));
  if (headed) return { delimiter: headed };
  const bare = DELIMITERS.find((delimiter) => rowsOf(lines, delimiter, 1)[0]?.cells.length === NEEDED_TITLES.length);
  return bare && !lines.some((line) => NOT_TEXT.test(line)) ? { delimiter: bare, titles: NEEDED_TITLES } : undefined;
}

/** Throws an error with the cause if the text is no pack at all. The encoding is only named in messages. */
export function readPack(text: string, encoding: string): Reading {
  const lines = text.replace(SEPARATOR_LINE, "").split(/\r\n?|\n/);
  const form = formOf(lines);
  if (form) return readTable(lines, form, encoding);
  if (lines.every((line) => line.trim() === "")) throw new Error("it is empty");
  const garbled = lines.findIndex((line) => NOT_TEXT.test(line));
  if (garbled < 0) throw new Error('no header names the columns "chain" and "hand"');
  throw new Error(`line ${garbled + 1} is not ${encoding} text. Choose its encoding, or save a workbook as CSV`);
}
