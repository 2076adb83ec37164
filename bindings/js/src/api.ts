// The calls of the package. Its objects are made of closures and never use `this`, so they also work behind a proxy,
// such as Vue's `ref()`, where a class's private fields would throw.

import type { Task } from "./header.js";
import type * as types from "./types.js";

/** A task in one call, on a chain or a field and its balls, or on a level under that level's own rules. */
export interface PuzzleCall<Result> {
  (level: types.Puzzle, options?: types.PuzzleOptions): Result;
  (chain: types.Balls | types.Field, supply: types.Supply, options?: types.PuzzleOptions): Result;
}

/**
 * The loaded library. A task that is done in one call blocks until it ends or reaches a limit, which `stop` tells
 * apart. To keep a page alive, use the steps of a solver, or a worker.
 */
export interface Zuma {
  /** The library's version: major * 1000000 + minor * 1000 + patch. */
  readonly version: number;

  /** The size of the WebAssembly memory that all its solvers share. What is freed is reused, and it never shrinks. */
  readonly memoryBytes: number;

  /** Makes a reusable solver. Call its `free` when you are done with it. */
  createSolver(options?: types.Options): Solver;

  /** Finds a best plan. */
  solve: PuzzleCall<types.Solution>;

  /** Solves, and values every first shot. */
  moves: PuzzleCall<types.Analysis>;

  /** Solves, values every first shot, and grades. */
  grade: PuzzleCall<types.Analysis>;

  /** Solves, counts the solutions, and rates the difficulty. */
  measure: PuzzleCall<types.Solution>;

  /**
   * Advises a shooter that goes on with random balls. Bare `known` balls are a current and a next one that swap. On a
   * field the result has an `aim`. Each call stands alone, so only a solver keeps a hint steady from frame to frame.
   */
  advise(
    chain: types.Balls | types.Field,
    known: types.Balls | types.Queue | types.Puzzle,
    options?: types.AdviceOptions,
  ): types.Advice;

  /** Generates distinct levels. The recipe alone decides them, and options with other rules are refused. */
  generate(recipe?: types.Recipe, options?: types.Options): types.Generation;

  /**
   * Reads a pack from text, or from bytes in UTF-8. A row that is wrong or in doubt is left out, and has a problem. If you
   * decode a file yourself, put a NUL where bytes did not decode.
   */
  readPack(text: string | Uint8Array): types.Pack;

  /** The levels as CSV, to be saved in UTF-8. */
  writePack(levels: readonly types.WrittenLevel[]): string;

  /** Text that two levels share just if they are the same but for a mirror and the names of their colors. */
  canonical(level: types.Puzzle): string;

  /** The chain after a shot, and what happened. The given chain is untouched. */
  applyShot<Given extends types.Balls>(chain: Given, shot: types.Aim, options?: types.Options): types.Played<Given>;

  /** The chain after its gaps have closed with no shot. Each gap is the slot at which its balls now meet. */
  closeGaps<Given extends types.Balls>(chain: Given, gaps: types.Slots, options?: types.Options): types.Played<Given>;

  /**
   * The number of each ball of a chain, and BREAK between tracks. Colors 0 to 7 are R Y B G W P O C, "R3B2" is "RRRBB",
   * "?" is WILD, and "R!" is a red plus BOMB.
   */
  parseBalls(text: string): number[];

  /** The same for a queue, where "!" is BLAST and "~" is SWEEP. So "R!" is two balls. */
  parseQueue(text: string): number[];

  /** The count of each ball: MAX_COLORS counts, or MAX_KINDS if there is a special ball. "R*" is UNLIMITED reds. */
  parseHand(text: string): number[];

  /** One character a ball and one more for a bomb, or "-" if there is none. */
  formatBalls(balls: Exclude<types.Balls, string>): string;

  /** A hand as text, such as "R3YB*". */
  formatHand(counts: types.Counts): string;
}

/** Options, a position, and at most one task. `Zuma.createSolver` makes one. */
export interface Solver {
  /** Frees the solver now, and not when the garbage collector gets to it. A second call is harmless. */
  free(): void;

  /** Stops the next step with "cancelled". */
  cancel(): void;

  /** Drops the task and its results, and leaves the memory kept for reuse to other solvers. */
  trim(): void;

  /** Changes the named options and keeps the rest. Raising a limit lets a stopped task go on. */
  setOptions(options: types.Options): void;

  /** Sets the chain, in place of any field, for tasks started later, and removes the mask, the room and the feed. */
  setChain(chain: types.Balls): void;

  /** Sets the path of each track, from its entrance to its hole, for every later `setField`. */
  setPaths(points: readonly types.PathPoint[]): void;

  /** Sets what the game has at this moment, in place of a chain, and removes the mask, the room and the feed. */
  setField(shooter: types.Shooter, balls: readonly types.TrackBall[], flying?: readonly types.FlyingBall[]): void;

  /** Sets a hand in place of any queue. */
  setHand(hand: types.Hand): void;

  /** Sets a queue in place of any hand. */
  setQueue(queue: types.Balls, rules?: types.QueueRules): void;

  /** Sets a level's chain, its hand or queue, and all its rules. If it throws, nothing has changed. */
  setLevel(level: types.Puzzle): void;

  /** Limits the first shot to the slots that are true. An empty mask removes it. */
  setMask(mask: types.Mask): void;

  /** For advice: how many more balls fit on each track. An empty list means that none can overflow. */
  setRoom(room: types.Counts): void;

  /**
   * For advice: the weight of each ball that may come. If no color has one, those of special balls are per cent, and the
   * colors on the chain come evenly.
   */
  setOdds(odds: types.Counts): void;

  /** For advice: how balls join each track. An empty list tells nothing. */
  setFeed(feed: readonly types.Feed[]): void;

  /** Solves the position: `start`, then `step` with no allowance. */
  solve(): types.Report;

  /** Advises on the position: `start("advise")`, then `step` with no allowance. */
  advise(): types.Report;

  /** Begins a task on a copy of the position. `step` does the work. */
  start(task?: Task): void;

  /**
   * Begins to generate distinct levels. `step` does the work, and `levels` returns them. If the options have a match
   * length or a cascade that is not the default, a recipe with another one is refused. So is a radius, for blasts.
   */
  startGenerating(recipe?: types.Recipe): void;

  /**
   * Advances the task by about the allowance, or with none, until it is done or reaches a limit. However a task is
   * sliced, it ends with the same results. If it throws "unmetRecipe", `levels` still has those that were made.
   */
  step(allowance?: types.Allowance): types.Report;

  /** The best plan so far. Each slot counts in the chain as it stands at that shot. */
  plan(): types.Shot[];

  /** The value of each first shot so far, in the tasks "moves" and "grade". */
  moves(): types.MoveValue[];

  /** The score of each shot so far, in the task "advise". */
  scores(): types.MoveScore[];

  /** The aim for each slot of the view that can be reached, and then one that leaves the field, if any does. */
  aims(): types.ShotAim[];

  /** What the task has made of its field, or null until it has got that far. */
  view(): types.View | null;

  /** The levels generated so far. */
  levels(): types.Level[];

  /**
   * Makes a shot in the solver's own position, hand or queue included, and returns what happened.
   * It ends the task, and later ones start with the plan and the bound that still hold.
   */
  playShot(shot: types.Aim): types.ShotEvent[];

  /** The chain after a shot, and what happened. The given chain, the position and the task are untouched. */
  applyShot<Given extends types.Balls>(chain: Given, shot: types.Aim): types.Played<Given>;

  /** The same for gaps that close with no shot. Each is the slot at which its balls now meet. */
  closeGaps<Given extends types.Balls>(chain: Given, gaps: types.Slots): types.Played<Given>;
}
