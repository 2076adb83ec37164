// Cuts text into rows with Papa Parse, and adds what it lacks: the line of each row, and going on
// after a broken quote.

import Papa from "papaparse";

export interface Row {
  /** Where the row starts, counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** Why the row cannot be read, if it cannot. */
  readonly fault?: string;
}

const BROKEN_QUOTE = "a quote is not closed where its cell ends";
const HIDDEN_ROW = "it is taken for a comment; put quotes around a name that starts with #";

/** Leaves out comments and empty rows, and stops at `most` rows. */
export function rowsOf(lines: readonly string[], delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  let next = 0;

  function passComments() {
    for (; lines[next]?.startsWith("#"); next++) {
      // Such as "#boss,RRYY,RY", which must not vanish without a word.
      const looksLikeRow = /^#[^\s#]/.test(lines[next]) && lines[next].split(delimiter).length > 2;
      if (looksLikeRow && delimiter !== " ") rows.push({ line: next + 1, cells: [], fault: HIDDEN_ROW });
    }
  }

  function step({ data, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser) {
    const cells = delimiter === " " ? data.filter((cell) => cell !== "") : data;
    const fault = errors.length > 0 ? BROKEN_QUOTE : undefined;
    if (fault || cells.some((cell) => cell.trim() !== "")) rows.push({ line: next + 1, cells, fault });
    next += fault ? 1 : cells.join("").split("\n").length;
    passComments();
    if (fault || rows.length >= most) parser.abort();
  }

  passComments();
  // An open quote swallows the rows below it, so reading starts again on the line after it.
  while (next < lines.length && rows.length < most) {
    Papa.parse(`${lines.slice(next).join("\n")}\n`, { delimiter, newline: "\n", comments: "#", step });
  }
  return rows.slice(0, most);
}
