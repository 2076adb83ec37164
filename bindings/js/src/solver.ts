// The reusable solver: one method for each call of the C interface.

import { Handle } from "./handle.js";
import { TASK, type Task, ZumaReport } from "./header.js";
import { toCode, toCounts, toFields, toFlag, toInteger, toMask } from "./input.js";
import { readLevels } from "./levels.js";
import type { Library } from "./library.js";
import { colorsOf, countsOf } from "./notation.js";
import { applyShot } from "./play.js";
import { MOVE_SCORE, MOVE_VALUE, REPORT, SHOT } from "./results.js";
import { OPTION_NAMES, putOptions, putRecipe } from "./structs.js";
import type * as types from "./types.js";

/** Options, a position, and at most one task. `Zuma.createSolver` makes one. */
export class Solver {
  readonly #handle: Handle;
  readonly #c: Library["c"];
  #options: types.Options = {};

  /** @internal */
  constructor(library: Library, options: types.Options) {
    this.#handle = new Handle(library);
    this.#c = library.c;
    try {
      this.setOptions(options);
    } catch (error) {
      this.free();
      throw error;
    }
  }

  /** Frees the solver now, and not when the garbage collector gets to it. A second call is harmless. */
  free(): void {
    this.#handle.free();
  }

  /** Stops the next step with "cancelled". */
  cancel(): void {
    this.#handle.call(this.#c.zuma_cancel);
  }

  /** Drops the task and its results, and leaves the memory kept for reuse to other solvers. */
  trim(): void {
    this.#handle.call(this.#c.zuma_trim);
  }

  /** Changes the named options and keeps the rest. Raising a limit lets a stopped task go on. */
  setOptions(options: types.Options): void {
    const handle = this.#handle;
    const merged = { ...this.#options, ...toFields(options, OPTION_NAMES, "the options") };
    handle.withScratch((scratch) => handle.call(this.#c.zuma_set_options, putOptions(handle.library, scratch, merged)));
    this.#options = merged;
  }

  /** Sets the chain for tasks started later, and removes the mask and the room. */
  setChain(chain: types.Balls): void {
    this.#handle.send(this.#c.zuma_set_chain, colorsOf(this.#handle, chain, "the chain"));
  }

  /** Sets a hand in place of any queue. */
  setHand(hand: types.Hand): void {
    this.#handle.send(this.#c.zuma_set_hand, countsOf(this.#handle, hand));
  }

  /** Sets a queue in place of any hand. */
  setQueue(queue: types.Balls, rules: types.QueueRules = {}): void {
    const { window = 1, discard = false } = toFields(rules, ["window", "discard"], "the rules of the queue");
    const numbers = [Number(toInteger(window, "Uint32", "window")), toFlag(discard, "discard")] as const;
    this.#handle.send(this.#c.zuma_set_queue, colorsOf(this.#handle, queue, "the queue"), ...numbers);
  }

  /** Limits the first shot to the slots that are true. An empty mask removes it. */
  setMask(mask: types.Mask): void {
    this.#handle.send(this.#c.zuma_set_mask, toMask(mask));
  }

  /** For advice: how many more balls fit on each track. An empty list means that none can overflow. */
  setRoom(room: types.Counts): void {
    this.#handle.send(this.#c.zuma_set_room, toCounts(room, "the room"));
  }

  /** For advice: the weight of each color that may come. With none, the colors on the chain come evenly. */
  setOdds(odds: types.Counts): void {
    this.#handle.send(this.#c.zuma_set_odds, toCounts(odds, "the odds"));
  }

  /** Solves the position: `start`, then `step` with no allowance. */
  solve(): types.Report {
    return this.#reporting((report) => this.#handle.call(this.#c.zuma_solve, report));
  }

  /** Advises on the position: `start("advise")`, then `step` with no allowance. */
  advise(): types.Report {
    this.start("advise");
    return this.step();
  }

  /** Begins a task on a copy of the position. `step` does the work. */
  start(task: Task = "solve"): void {
    this.#handle.call(this.#c.zuma_start, toCode(task, TASK, "the task"));
  }

  /** Begins to generate distinct levels. `step` does the work, and `levels` returns them. */
  startGenerating(recipe: types.Recipe = {}): void {
    const handle = this.#handle;
    handle.withScratch((scratch) => {
      handle.call(this.#c.zuma_start_generating, putRecipe(handle.library, scratch, recipe));
    });
  }

  /**
   * Advances the task by about the allowance, or with none, until it is done or reaches a limit. However a task is
   * sliced, it ends with the same results. If it throws "unmetRecipe", `levels` still has those that were made.
   */
  step(allowance: types.Allowance = {}): types.Report {
    const { work = 0, micros = 0 } = toFields(allowance, ["work", "micros"], "the allowance");
    const units = BigInt(toInteger(work, "BigUint64", "work"));
    const time = BigInt(toInteger(micros, "BigUint64", "micros"));
    return this.#reporting((report) => this.#handle.call(this.#c.zuma_step, units, time, report));
  }

  /** The best plan so far. Each slot counts in the chain as it stands at that shot. */
  plan(): types.Shot[] {
    return this.#handle.fetch(SHOT, this.#c.zuma_get_plan);
  }

  /** The value of each first shot so far, in the tasks "moves" and "grade". */
  moves(): types.MoveValue[] {
    return this.#handle.fetch(MOVE_VALUE, this.#c.zuma_get_moves);
  }

  /** The score of each shot so far, in the task "advise". */
  scores(): types.MoveScore[] {
    return this.#handle.fetch(MOVE_SCORE, this.#c.zuma_get_scores);
  }

  /** The levels generated so far. */
  levels(): types.Level[] {
    return readLevels(this.#handle);
  }

  /** The chain after a shot, and what happened. The given chain, the position and the task are untouched. */
  applyShot<Given extends types.Balls>(chain: Given, shot: types.Aim): types.Played<Given> {
    return applyShot(this.#handle, chain, shot);
  }

  #reporting(fill: (report: number) => void): types.Report {
    return this.#handle.withScratch((scratch) => {
      const report = scratch.struct(ZumaReport.size, this.#c.zuma_report_init);
      fill(report);
      return this.#handle.library.read(REPORT, report);
    });
  }
}
