// What `load` gives: each task in one call, the notation, and solvers for working in steps.

import type { PuzzleCall, Solver, Zuma } from "./api.js";
import { ZumaError } from "./error.js";
import { Handle } from "./handle.js";
import { CASCADE, type Task } from "./header.js";
import { isList, isRecord, toCode, toFields, toInteger, wrongType } from "./input.js";
import type { Library } from "./library.js";
import { formatBalls, formatHand, parseBalls, parseHand, parseQueue } from "./notation.js";
import { canonical, readPack, writePack } from "./pack.js";
import { isPuzzle, RULE_NAMES, toPuzzle } from "./puzzle.js";
import { createSolver, withSolver } from "./solver.js";
import { OPTIONS, RECIPE } from "./structs.js";
import type * as types from "./types.js";

const PUZZLE_OPTION_NAMES = [...OPTIONS.names, "mask"];
const ADVICE_OPTION_NAMES = [...PUZZLE_OPTION_NAMES, "room", "odds", "feed"];

function isQueue(value: unknown): value is types.Queue {
  return isRecord(value) && "queue" in value;
}

function setPosition(solver: Solver, position: types.Balls | types.Field): void {
  if (typeof position === "string" || isList(position)) {
    solver.setChain(position);
  } else if (isRecord(position)) {
    const { paths, shooter, balls, flying } = toFields(position, ["paths", "shooter", "balls", "flying"], "the field");
    solver.setPaths(paths);
    solver.setField(shooter, balls, flying);
  } else {
    throw wrongType("the chain", position, "text or an array of colors, or a field");
  }
}

/** Neither of two arguments of one call may overrule the other. */
function checkAgreement(options: types.Options, other: types.Options, name: string): void {
  for (const rule of Object.keys(RULE_NAMES) as (keyof typeof RULE_NAMES)[]) {
    const [ours, theirs] = [options[rule], other[rule]];
    const code = (value: unknown) =>
      rule === "cascade" ? toCode(value, CASCADE, rule) : Number(toInteger(value, "Uint32", rule));
    if (ours === undefined || theirs === undefined || code(ours) === code(theirs)) continue;
    const message = `the ${RULE_NAMES[rule]} is ${ours} in the options, but ${theirs} in ${name}; give both the same`;
    throw new ZumaError("badOption", message);
  }
}

function setSupply(solver: Solver, supply: types.Supply, options: types.Options): void {
  if (typeof supply === "string" || isList(supply)) {
    solver.setHand(supply);
  } else if (isPuzzle(supply)) {
    const puzzle = toPuzzle(supply);
    checkAgreement(options, puzzle, "the level");
    solver.setLevel(puzzle);
  } else if (isQueue(supply)) {
    const { queue, ...rules } = toFields(supply, ["queue", "window", "discard"], "the rules of the queue");
    solver.setQueue(queue, rules);
  } else {
    throw wrongType("the supply", supply, "a hand, a level, or an object with a queue");
  }
}

function withPuzzle<Result>(
  library: Library,
  position: types.Balls | types.Field,
  supply: types.Supply,
  options: types.PuzzleOptions,
  use: (solver: Solver) => Result,
): Result {
  const { mask, ...rest } = toFields(options, PUZZLE_OPTION_NAMES, "the options");
  return withSolver(library, rest, (solver) => {
    // A level as the supply also sets its own chain, and another in its place removes its mask, room and feed.
    setSupply(solver, supply, rest);
    if (!isPuzzle(supply) || supply.chain !== position) setPosition(solver, position);
    if (mask !== undefined) solver.setMask(mask);
    return use(solver);
  });
}

function puzzleCall<Result>(library: Library, use: (solver: Solver) => Result): PuzzleCall<Result> {
  return (first: types.Balls | types.Field | types.Puzzle, second?: unknown, third?: types.PuzzleOptions) => {
    if (!isPuzzle(first))
      return withPuzzle(library, first, second as types.Supply, third === undefined ? {} : third, use);
    if (third !== undefined) throw new TypeError("a level takes its options as the second argument, and no third");
    return withPuzzle(library, first.chain, first, (second === undefined ? {} : second) as types.PuzzleOptions, use);
  };
}

function solution(solver: Solver, task: Task): types.Solution {
  solver.start(task);
  return Object.assign(solver.step(), { plan: solver.plan() });
}

function analysis(solver: Solver, task: Task): types.Analysis {
  return Object.assign(solution(solver, task), { moves: solver.moves() });
}

function generation(solver: Solver, recipe: types.Recipe): types.Generation {
  try {
    solver.startGenerating(recipe);
    const { stop, work } = solver.step();
    return { stop, work, levels: solver.levels() };
  } catch (error) {
    const refusal = error as ZumaError;
    if (refusal.status === "unmetRecipe") refusal.levels = solver.levels();
    throw error;
  }
}

export function createZuma(library: Library): Zuma {
  const notation = new Handle(library);
  return {
    get version() {
      return library.c.zuma_version();
    },

    get memoryBytes() {
      return library.memoryBytes;
    },

    createSolver: (options = {}) => createSolver(library, options),
    solve: puzzleCall(library, (solver) => solution(solver, "solve")),
    moves: puzzleCall(library, (solver) => analysis(solver, "moves")),
    grade: puzzleCall(library, (solver) => analysis(solver, "grade")),
    measure: puzzleCall(library, (solver) => solution(solver, "measure")),

    advise(chain, known, options = {}) {
      const { room, odds = [], feed, ...rest } = toFields(options, ADVICE_OPTION_NAMES, "the options");
      const queue = isPuzzle(known) || isQueue(known) ? known : { queue: known, window: 2 };
      return withPuzzle(library, chain, queue, rest, (solver) => {
        if (room !== undefined) solver.setRoom(room);
        solver.setOdds(odds);
        if (feed !== undefined) solver.setFeed(feed);
        return { ...solver.advise(), scores: solver.scores() };
      });
    },

    generate(recipe = {}, options = {}) {
      const settings = toFields(options, OPTIONS.names, "the options");
      const wanted = toFields(recipe, RECIPE.names, "the recipe");
      checkAgreement(settings, wanted, "the recipe");
      return withSolver(library, settings, (solver) => generation(solver, wanted));
    },

    applyShot: (chain, shot, options = {}) => withSolver(library, options, (solver) => solver.applyShot(chain, shot)),
    closeGaps: (chain, gaps, options = {}) => withSolver(library, options, (solver) => solver.closeGaps(chain, gaps)),
    readPack: (text) => readPack(library, text),
    writePack: (levels) => writePack(library, levels),
    canonical: (level) => canonical(library, level),
    parseBalls: (text) => parseBalls(notation, text),
    parseQueue: (text) => parseQueue(notation, text),
    parseHand: (text) => parseHand(notation, text),
    formatBalls: (balls) => formatBalls(notation, balls),
    formatHand: (counts) => formatHand(notation, counts),
  };
}
