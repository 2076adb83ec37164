// What `load` gives: each task in one call, the notation, and solvers for working in steps.

import { ZumaError } from "./error.js";
import { Handle } from "./handle.js";
import type { Task } from "./header.js";
import { isList, toFields, wrongType } from "./input.js";
import type { Library } from "./library.js";
import { formatBalls, formatHand, parseBalls, parseHand } from "./notation.js";
import { Solver } from "./solver.js";
import { OPTION_NAMES } from "./structs.js";
import type * as types from "./types.js";

function isQueue(value: unknown): value is types.Queue {
  return typeof value === "object" && value !== null && "queue" in value;
}

function setSupply(solver: Solver, supply: types.Supply): void {
  if (typeof supply === "string" || isList(supply)) {
    solver.setHand(supply);
  } else if (isQueue(supply)) {
    const { queue, ...rules } = supply;
    solver.setQueue(queue, rules);
  } else {
    throw wrongType("the supply", supply, "a hand, or an object with a queue");
  }
}

function runTask(solver: Solver, task: Task): types.Solution {
  solver.start(task);
  return Object.assign(solver.step(), { plan: solver.plan() });
}

/**
 * The loaded library. A task that is done in one call blocks until it ends or reaches a limit, which `stop` tells
 * apart. To keep a page alive, use the steps of a solver, or a worker.
 */
export class Zuma {
  readonly #library: Library;
  readonly #notation: Handle;

  /** @internal */
  constructor(library: Library) {
    this.#library = library;
    this.#notation = new Handle(library);
  }

  /** The library's version: major * 1000000 + minor * 1000 + patch. */
  get version(): number {
    return this.#library.c.zuma_version();
  }

  /** The size of the WebAssembly memory that all its solvers share. What is freed is reused, and it never shrinks. */
  get memoryBytes(): number {
    return this.#library.memoryBytes;
  }

  /** Makes a reusable solver. Call its `free` when you are done with it. */
  createSolver(options: types.Options = {}): Solver {
    return new Solver(this.#library, options);
  }

  /** Finds a best plan. */
  solve(chain: types.Balls, supply: types.Supply, options: types.PuzzleOptions = {}): types.Solution {
    return this.#withPuzzle(chain, supply, options, (solver) => runTask(solver, "solve"));
  }

  /** Solves, and values every first shot. */
  moves(chain: types.Balls, supply: types.Supply, options: types.PuzzleOptions = {}): types.Analysis {
    return this.#withPuzzle(chain, supply, options, (solver) => ({
      ...runTask(solver, "moves"),
      moves: solver.moves(),
    }));
  }

  /** Solves, values every first shot, and grades. */
  grade(chain: types.Balls, supply: types.Supply, options: types.PuzzleOptions = {}): types.Analysis {
    return this.#withPuzzle(chain, supply, options, (solver) => ({
      ...runTask(solver, "grade"),
      moves: solver.moves(),
    }));
  }

  /** Solves, counts the solutions, and rates the difficulty. */
  measure(chain: types.Balls, supply: types.Supply, options: types.PuzzleOptions = {}): types.Solution {
    return this.#withPuzzle(chain, supply, options, (solver) => runTask(solver, "measure"));
  }

  /** Advises a shooter that goes on with random balls. Bare `known` balls are a current and a next one that swap. */
  advise(chain: types.Balls, known: types.Balls | types.Queue, options: types.AdviceOptions = {}): types.Advice {
    const {
      room = [],
      odds = [],
      ...rest
    } = toFields(options, [...OPTION_NAMES, "mask", "room", "odds"], "the options");
    const queue = isQueue(known) ? known : { queue: known, window: 2 };
    return this.#withPuzzle(chain, queue, rest, (solver) => {
      solver.setRoom(room);
      solver.setOdds(odds);
      return { ...solver.advise(), scores: solver.scores() };
    });
  }

  /** Generates distinct levels. Of the options only the limits apply. */
  generate(recipe: types.Recipe = {}, options: types.Options = {}): types.Generation {
    return this.#withSolver(options, (solver) => {
      try {
        solver.startGenerating(recipe);
        const { stop, work } = solver.step();
        return { stop, work, levels: solver.levels() };
      } catch (error) {
        if (error instanceof ZumaError && error.status === "unmetRecipe") error.levels = solver.levels();
        throw error;
      }
    });
  }

  /** The chain after a shot, and what happened. The given chain is untouched. */
  applyShot<Given extends types.Balls>(
    chain: Given,
    shot: types.Aim,
    options: types.Options = {},
  ): types.Played<Given> {
    return this.#withSolver(options, (solver) => solver.applyShot(chain, shot));
  }

  /** The color of each ball, and BREAK between tracks. Colors 0 to 7 are R Y B G W P O C, and "R3B2" is "RRRBB". */
  parseBalls(text: string): number[] {
    return parseBalls(this.#notation, text);
  }

  /** The count of each of the MAX_COLORS colors. "R*" is UNLIMITED reds. */
  parseHand(text: string): number[] {
    return parseHand(this.#notation, text);
  }

  /** One letter a ball, or "-" if there is none. */
  formatBalls(balls: Exclude<types.Balls, string>): string {
    return formatBalls(this.#notation, balls);
  }

  /** A hand as text, such as "R3YB*". */
  formatHand(counts: types.Counts): string {
    return formatHand(this.#notation, counts);
  }

  #withSolver<Result>(options: types.Options, use: (solver: Solver) => Result): Result {
    const solver = this.createSolver(options);
    try {
      return use(solver);
    } finally {
      solver.free();
    }
  }

  #withPuzzle<Result>(
    chain: types.Balls,
    supply: types.Supply,
    options: types.PuzzleOptions,
    use: (solver: Solver) => Result,
  ): Result {
    const { mask = [], ...rest } = toFields(options, [...OPTION_NAMES, "mask"], "the options");
    return this.#withSolver(rest, (solver) => {
      solver.setChain(chain);
      setSupply(solver, supply);
      solver.setMask(mask);
      return use(solver);
    });
  }
}
