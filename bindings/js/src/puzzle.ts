// Takes a level from the caller. One that lacks its match length or the rules of its queue, or contradicts itself,
// would be solved to another par, so it is refused.

import { ZumaError } from "./error.js";
import { CASCADE } from "./header.js";
import { isRecord, toCode, toFlag, toInteger, wrongType } from "./input.js";
import { OPTIONS } from "./structs.js";
import type { Puzzle } from "./types.js";

/** The options that a level has too, and what an error calls each. */
export const RULE_NAMES = { matchLength: "match length", cascade: "cascade", radius: "radius" } as const;

/** A game may keep fields of its own in a level. These would look like rules, and be ignored. */
const MISPLACED = OPTIONS.names.filter((name) => !(name in RULE_NAMES));

export function isPuzzle(value: unknown): value is Puzzle {
  return isRecord(value) && "chain" in value;
}

function contradiction(what: string): ZumaError {
  return new ZumaError("badOption", `the level ${what}`);
}

function toNotation(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, value, "text");
  return value;
}

/** A plain copy. Its balls, its lists and the ranges of its rules are left to the library. */
export function toPuzzle(level: Puzzle): Required<Puzzle> {
  if (!isRecord(level)) throw wrongType("the level", level, "an object");
  const misplaced = MISPLACED.find((name) => name in level);
  if (misplaced) throw new TypeError(`"${misplaced}" is no part of a level, and must be given apart from it`);
  const { chain, hand, queue = null, matchLength, window, discard, cascade = "joined", radius = 3 } = level;
  const { mask = [], room = [], feed = [] } = level;
  toCode(cascade, CASCADE, "the level's cascade");
  const puzzle = {
    chain: toNotation(chain, "the level's chain"),
    hand: toNotation(hand, "the level's hand"),
    queue,
    matchLength: Number(toInteger(matchLength, "Uint32", "the level's matchLength")),
    window: Number(toInteger(window, "Uint32", "the level's window")),
    discard: toFlag(discard, "the level's discard") === 1,
    cascade,
    radius: Number(toInteger(radius, "Uint32", "the level's radius")),
    mask,
    room,
    feed,
  };
  if (queue === null) {
    if (puzzle.window > 0) throw contradiction(`has a window of ${window}, but no queue`);
    if (discard) throw contradiction("allows a discard, but has no queue");
  } else {
    if (puzzle.window === 0) throw contradiction("has a queue, but the window 0, which stands for a hand");
    if (hand !== queue) throw contradiction("has a hand that differs from its queue; give both the same text");
  }
  return puzzle;
}
