// Reads the levels that a solver has generated.

import type { Handle } from "./handle.js";
import { MAX_KINDS, MAX_SOLVE_BALLS, STATUS } from "./header.js";
import type { Library } from "./library.js";
import { formatBalls, formatHand } from "./notation.js";
import { BYTE, UINT32 } from "./results.js";
import { RECIPE } from "./structs.js";
import type { Level } from "./types.js";

/** The library keeps no rules with a level. They are those of the recipe. */
export type Rules = Pick<Level, "matchLength" | "window" | "discard" | "cascade" | "radius">;

export function readRules(library: Library, recipe: number): Rules {
  const { matchLength, window, discard, cascade, radius } = library.read(RECIPE, recipe);
  return { matchLength, window, discard, cascade, radius };
}

function readLevel(handle: Handle, index: number, rules: Rules): Level | undefined {
  const { library } = handle;
  return handle.withScratch((scratch) => {
    const par = scratch.reserve(UINT32.size);
    const chain = [scratch.reserve(MAX_SOLVE_BALLS), MAX_SOLVE_BALLS, scratch.reserve(UINT32.size)] as const;
    const hand = [scratch.reserve(MAX_KINDS * UINT32.size), MAX_KINDS, scratch.reserve(UINT32.size)] as const;
    const status = library.c.zuma_get_level(handle.solver, index, par, ...chain, ...hand);
    if (status === STATUS.outOfOrder) return undefined;
    handle.check(status);
    const queue = handle.fetch(BYTE, library.c.zuma_get_level_queue, index);
    const counts = library.readArray(UINT32, hand[0], library.read(UINT32, hand[2]));
    const balls = rules.window > 0 ? formatBalls(handle, queue) : formatHand(handle, counts);
    return {
      chain: formatBalls(handle, library.readArray(BYTE, chain[0], library.read(UINT32, chain[2]))),
      hand: balls,
      par: library.read(UINT32, par),
      queue: rules.window > 0 ? balls : null,
      ...rules,
      mask: [],
      room: [],
      feed: [],
      name: "",
      line: 0,
      others: {},
    };
  });
}

export function readLevels(handle: Handle, rules: Rules): Level[] {
  const levels: Level[] = [];
  for (;;) {
    const level = readLevel(handle, levels.length, rules);
    if (!level) return levels;
    levels.push(level);
  }
}
