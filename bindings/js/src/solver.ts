// The reusable solver: one method for each call of the C interface.

import type { Solver } from "./api.js";
import { readView, setField } from "./field.js";
import { Handle } from "./handle.js";
import { TASK } from "./header.js";
import { toCode, toCounts, toFields, toFlag, toInteger, toMask, toStructs } from "./input.js";
import { type Rules, readLevels, readRules } from "./levels.js";
import type { Library } from "./library.js";
import { chainOf, countsOf, queueOf } from "./notation.js";
import { applyShot, closeGaps, playShot } from "./play.js";
import { toPuzzle } from "./puzzle.js";
import { FEED, MOVE_SCORE, MOVE_VALUE, OPTIONS, PATH_POINT, RECIPE, REPORT, SHOT, SHOT_AIM } from "./structs.js";
import type { Options, Puzzle, Report } from "./types.js";

function reporting(handle: Handle, fill: (report: number) => void): Report {
  return handle.withScratch((scratch) => {
    const report = scratch.struct(REPORT.size, handle.library.c.zuma_report_init);
    fill(report);
    return handle.library.read(REPORT, report);
  });
}

export function pose(solver: Solver, puzzle: Required<Puzzle>): void {
  const { chain, hand, queue, window, discard, mask, room, feed, ...options } = puzzle;
  solver.setChain(chain);
  if (queue === null) solver.setHand(hand);
  else solver.setQueue(queue, { window, discard });
  solver.setOptions(options);
  solver.setMask(mask);
  solver.setRoom(room);
  solver.setFeed(feed);
}

function solverOn(handle: Handle): Solver {
  const { library } = handle;
  const { c } = library;
  let options: Options = {};
  let rulesOfLevels: Rules | undefined;

  const solver: Solver = {
    free: () => handle.free(),
    cancel: () => handle.call(c.zuma_cancel),
    trim: () => handle.call(c.zuma_trim),

    setOptions(changes) {
      const merged = { ...options, ...toFields(changes, OPTIONS.names, "the options") };
      handle.withScratch((scratch) =>
        handle.call(c.zuma_set_options, scratch.put(OPTIONS, merged, c.zuma_options_init)),
      );
      options = merged;
    },

    setChain: (chain) => handle.send(c.zuma_set_chain, chainOf(handle, chain)),
    setPaths: (points) => handle.sendStructs(c.zuma_set_paths, toStructs(points, PATH_POINT, "the list of points")),
    setField: (shooter, balls, flying = []) => setField(handle, shooter, balls, flying),
    setHand: (hand) => handle.send(c.zuma_set_hand, countsOf(handle, hand)),

    setQueue(queue, rules = {}) {
      const { window = 1, discard = false } = toFields(rules, ["window", "discard"], "the rules of the queue");
      const numbers = [Number(toInteger(window, "Uint32", "window")), toFlag(discard, "discard")] as const;
      handle.send(c.zuma_set_queue, queueOf(handle, queue), ...numbers);
    },

    setLevel(level) {
      const puzzle = toPuzzle(level);
      // It takes several calls, so a spare solver finds out first whether any of them is refused.
      withSolver(library, {}, (spare) => pose(spare, puzzle));
      pose(solver, puzzle);
    },

    setMask: (mask) => handle.send(c.zuma_set_mask, toMask(mask)),
    setRoom: (room) => handle.send(c.zuma_set_room, toCounts(room, "the room")),
    setOdds: (odds) => handle.send(c.zuma_set_odds, toCounts(odds, "the odds")),
    setFeed: (feed) => handle.sendStructs(c.zuma_set_feed, toStructs(feed, FEED, "the feed")),

    solve: () => reporting(handle, (report) => handle.call(c.zuma_solve, report)),

    advise() {
      solver.start("advise");
      return solver.step();
    },

    start: (task = "solve") => handle.call(c.zuma_start, toCode(task, TASK, "the task")),

    startGenerating(recipe = {}) {
      handle.withScratch((scratch) => {
        const at = scratch.put(RECIPE, recipe, c.zuma_recipe_init);
        handle.call(c.zuma_start_generating, at);
        rulesOfLevels = readRules(library, at);
      });
    },

    step(allowance = {}) {
      const { work = 0, micros = 0 } = toFields(allowance, ["work", "micros"], "the allowance");
      const units = BigInt(toInteger(work, "BigUint64", "work"));
      const time = BigInt(toInteger(micros, "BigUint64", "micros"));
      return reporting(handle, (report) => handle.call(c.zuma_step, units, time, report));
    },

    plan: () => handle.fetch(SHOT, c.zuma_get_plan),
    moves: () => handle.fetch(MOVE_VALUE, c.zuma_get_moves),
    scores: () => handle.fetch(MOVE_SCORE, c.zuma_get_scores),
    aims: () => handle.fetch(SHOT_AIM, c.zuma_get_aims),
    view: () => readView(handle),
    // A level exists only once a recipe has been accepted.
    levels: () => readLevels(handle, rulesOfLevels as Rules),
    playShot: (shot) => playShot(handle, shot),
    applyShot: (chain, shot) => applyShot(handle, chain, shot),
    closeGaps: (chain, gaps) => closeGaps(handle, chain, gaps),
  };
  return solver;
}

export function createSolver(library: Library, options: Options, handle = new Handle(library)): Solver {
  const solver = solverOn(handle);
  try {
    solver.setOptions(options);
    return solver;
  } catch (error) {
    solver.free();
    throw error;
  }
}

export function withSolver<Result>(
  library: Library,
  options: Options,
  use: (solver: Solver, handle: Handle) => Result,
): Result {
  const handle = new Handle(library);
  const solver = createSolver(library, options, handle);
  try {
    return use(solver, handle);
  } finally {
    solver.free();
  }
}
