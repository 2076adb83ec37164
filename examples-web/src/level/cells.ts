// A level as the text cells of a pack's row. Links and the browser's storage hold the same cells,
// so every level that comes from outside is checked here, by the library.

import { zuma } from "../solver/zuma";
import { causeOf } from "../ui/words";
import { DEFAULT_MATCH, type Level, pose, type Stock } from "./level";
import { formatMask, parseMask } from "./mask";

export const RULE_COLUMNS = ["match", "window", "discard", "mask"] as const;
export const COLUMNS = ["name", "chain", "hand", ...RULE_COLUMNS] as const;

export type Column = (typeof COLUMNS)[number];

/** A rule's cell is empty where the rule is the default. */
export type Cells = Record<Column, string>;

/** Rules that the library has and the page does not play, each with the only value that it takes. */
export const FIXED_RULES = { cascade: "joined", radius: "3" } as const;

type FixedRule = keyof typeof FIXED_RULES;

/** It keeps a row far within the line that `zuma-cli` reads. */
export const LONGEST_NAME = 1000;

const YES = ["yes", "true", "1"];
const NO = ["no", "false", "0", ""];

const checker = zuma.createSolver();

/** Throws the cause if the level is past a limit, or the library refuses it. */
export function checked(level: Level): Level {
  if (level.name.length > LONGEST_NAME) throw new Error(`the name is longer than ${LONGEST_NAME} characters`);
  pose(checker, level);
  return level;
}

export const cellsFrom = (cell: (column: Column) => string) =>
  Object.fromEntries(COLUMNS.map((column) => [column, cell(column)])) as Cells;

export function cellsOf({ name, chain, stock, match, mask }: Level): Cells {
  return {
    name,
    chain: zuma.formatBalls(chain),
    hand: stock.kind === "hand" ? zuma.formatHand(stock.counts) : zuma.formatBalls(stock.balls),
    match: match === DEFAULT_MATCH ? "" : `${match}`,
    window: stock.kind === "queue" ? `${stock.window}` : "",
    discard: stock.kind === "queue" && stock.discard ? "yes" : "",
    mask: formatMask(mask),
  };
}

/** A spreadsheet may have saved 3 as 3.0 or 3,0. */
function parseCount(text: string): number | undefined {
  if (text === "") return undefined;
  if (!/^\d{1,6}([.,]0{1,2})?$/.test(text)) throw new Error(`"${text}" is not a whole number`);
  return Number.parseInt(text, 10);
}

function parseFlag(text: string): boolean {
  const word = text.toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) throw new Error(`"${text}" is not yes or no`);
  return YES.includes(word);
}

/** Throws if the cell of a fixed rule asks for another game. */
export function checkFixedRule(rule: FixedRule, cell = "") {
  const text = cell.trim();
  if (["", "-", FIXED_RULES[rule]].includes(text.toLowerCase().replace(/[.,]0{1,2}$/, ""))) return;
  throw new Error(`the ${rule} is "${text}", and this page plays only ${FIXED_RULES[rule]}; use zuma-cli for it`);
}

function checkPlain(text: string) {
  const sign = /[?!~]/.exec(text);
  if (sign)
    throw new Error(`"${sign[0]}" is a special ball or a bomb, which this page does not play; use zuma-cli for it`);
}

/** Throws an error that names the cell and the cause. */
export function levelOf(cells: Partial<Cells & Record<FixedRule, string>>): Level {
  function read<T>(column: Column, parse: (text: string) => T): T {
    const text = (cells[column] ?? "").trim();
    const isRequired = column === "chain" || column === "hand";
    if (isRequired && text === "") throw new Error(`the ${column} is missing; - is an empty one`);
    try {
      if (isRequired) checkPlain(text);
      return parse(text === "-" ? "" : text);
    } catch (error) {
      throw new Error(`the ${column}: ${causeOf(error)}`);
    }
  }

  checkFixedRule("cascade", cells.cascade);
  checkFixedRule("radius", cells.radius);
  const chain = read("chain", (text) => zuma.parseBalls(text));
  const window = read("window", parseCount);
  const discard = read("discard", parseFlag);
  if (discard && window === undefined) throw new Error("a discard needs a window");
  const stock: Stock =
    window === undefined
      ? { kind: "hand", counts: read("hand", (text) => zuma.parseHand(text)) }
      : { kind: "queue", balls: read("hand", (text) => zuma.parseQueue(text)), window, discard };
  const match = read("match", parseCount) ?? DEFAULT_MATCH;
  const mask = read("mask", (text) => parseMask(text, chain.length + 1));
  // `zuma-cli` takes a name's second line for a lost row if it looks like one, so a name has one line.
  const name = (cells.name ?? "").replace(/[\r\n]+/g, " ");
  return checked({ name, chain, stock, match, mask });
}
