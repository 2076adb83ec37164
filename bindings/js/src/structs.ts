// Generated from zuma.h by bindings/tools/declarations.py. Do not edit.

import * as header from "./header.js";
import * as input from "./input.js";
import { known, nameOf } from "./results.js";

/** The rules, the method and the limits. A limit of 0 means none. */
export interface Options {
  /** The shortest run that pops: 3, 4 or 5. Default 3. */
  matchLength?: number;
  /** A Method value. Default "auto". */
  method?: header.Method;
  /** A Goal value. Default "clear". */
  goal?: header.Goal;
  /** Work units for a whole task, of roughly a nanosecond each. Default 3,000,000,000. */
  workLimit?: number | bigint;
  /** Time that a task may spend inside steps while this is set. Default 0. */
  timeLimitMicros?: number | bigint;
  /**
   * Heap that the solver may hold. Default 256 MiB. A solver with no task holds up to 64 KiB whatever this says.
   * Lowering it during a task stops growth, and the next task frees the excess.
   */
  memoryLimitBytes?: number | bigint;
  /**
   * The work units that "advise" plans to take. More gives better advice. The default, 0, stands for about a
   * millisecond's worth.
   */
  effort?: number | bigint;
}

/** @internal */
export const OPTIONS = {
  size: 48,
  names: ["matchLength", "method", "goal", "workLimit", "timeLimitMicros", "memoryLimitBytes", "effort"],
  write(view: DataView, at: number, value: Options): void {
    const given = input.toFields(value, OPTIONS.names, "the options");
    if (given.matchLength !== undefined) view.setUint32(at + 4, Number(input.toInteger(given.matchLength, "Uint32", "matchLength", "badOption")), true);
    if (given.method !== undefined) view.setUint32(at + 8, input.toCode(given.method, header.METHOD, "method"), true);
    if (given.goal !== undefined) view.setUint32(at + 12, input.toCode(given.goal, header.GOAL, "goal"), true);
    if (given.workLimit !== undefined) view.setBigUint64(at + 16, BigInt(input.toInteger(given.workLimit, "BigUint64", "workLimit", "badOption")), true);
    if (given.timeLimitMicros !== undefined) view.setBigUint64(at + 24, BigInt(input.toInteger(given.timeLimitMicros, "BigUint64", "timeLimitMicros", "badOption")), true);
    if (given.memoryLimitBytes !== undefined) view.setBigUint64(at + 32, BigInt(input.toInteger(given.memoryLimitBytes, "BigUint64", "memoryLimitBytes", "badOption")), true);
    if (given.effort !== undefined) view.setBigUint64(at + 40, BigInt(input.toInteger(given.effort, "BigUint64", "effort", "badOption")), true);
  },
  read: (view: DataView, at: number): Required<Options> => ({
    matchLength: view.getUint32(at + 4, true),
    method: nameOf(header.METHOD, view.getUint32(at + 8, true)),
    goal: nameOf(header.GOAL, view.getUint32(at + 12, true)),
    workLimit: Number(view.getBigUint64(at + 16, true)),
    timeLimitMicros: Number(view.getBigUint64(at + 24, true)),
    memoryLimitBytes: Number(view.getBigUint64(at + 32, true)),
    effort: Number(view.getBigUint64(at + 40, true)),
  }),
};

/** One ball into one slot, or thrown away. */
export interface Shot {
  /** The slot, counted from 0, which is before the first ball. The chain's length is after the last. Or DISCARD. */
  slot: number;
  color: number;
  /** With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default 0. */
  windowIndex: number;
}

/** @internal */
export const SHOT = {
  size: 8,
  names: ["slot", "color", "windowIndex"],
  write(view: DataView, at: number, value: Pick<Shot, "slot" | "color"> & Partial<Shot>): void {
    const given = input.toFields(value, SHOT.names, "the shot");
    view.setInt32(at + 0, Number(input.toInteger(given.slot, "Int32", "slot", "badSlot")), true);
    view.setUint8(at + 4, Number(input.toInteger(given.color, "Uint8", "color", "badColor")));
    if (given.windowIndex !== undefined) view.setUint8(at + 5, Number(input.toInteger(given.windowIndex, "Uint8", "windowIndex", "badOption")));
  },
  read: (view: DataView, at: number): Shot => ({
    slot: view.getInt32(at + 0, true),
    color: view.getUint8(at + 4),
    windowIndex: view.getUint8(at + 5),
  }),
};

/** The state of a task after a step. Every claim in it is true, whatever stopped the step. */
export interface Report {
  /** A Stop value: why the step returned. Default "paused". */
  stop: header.Stop;
  /** An Outcome value: what is known about the puzzle. Unknown while advising or generating. */
  outcome: header.Outcome;
  /** The length of the best plan so far, or null. */
  shots: number | null;
  /** A best plan has at least this many shots. 0 if the puzzle is impossible. */
  lowerBound: number;
  /** The balls that the plan leaves, or null with no plan. Only best effort leaves any. */
  ballsLeft: number | null;
  /** The first shot of the plan, if `shots` is at least 1, or the shot that advice prefers. */
  hint: Shot | null;
  /** The work units that the task has taken. */
  work: number;
  /** "grade": a Grade value. */
  grade: header.Grade;
  /** "grade": the number of first shots, or null until all of them are valued. */
  firstShots: number | null;
  /** "grade": how many of them start a shortest plan, or null. */
  keepingPar: number | null;
  /** "grade": how many of them leave the puzzle winnable, or null. */
  keepingWin: number | null;
  /** Generation: the number of levels that are ready. */
  levels: number;
  /**
   * "measure": the number of shortest plans, up to MAX_SOLUTIONS, or null until they are counted. Two that pass
   * through the same positions are one.
   */
  solutions: number | null;
  /**
   * "measure": a casual player needs about 2 to this power tries, rounded to hundredths, or null if the puzzle is
   * impossible, or until it is rated.
   */
  difficulty: number | null;
}

/** @internal */
export const REPORT = {
  size: 88,
  read: (view: DataView, at: number): Report => ({
    stop: nameOf(header.STOP, view.getUint32(at + 4, true)),
    outcome: nameOf(header.OUTCOME, view.getUint32(at + 8, true)),
    shots: known(view.getInt32(at + 12, true)),
    lowerBound: view.getInt32(at + 16, true),
    ballsLeft: known(view.getInt32(at + 20, true)),
    hint: view.getUint32(at + 64, true) ? SHOT.read(view, at + 24) : null,
    work: Number(view.getBigUint64(at + 32, true)),
    grade: nameOf(header.GRADE, view.getUint32(at + 40, true)),
    firstShots: known(view.getInt32(at + 44, true)),
    keepingPar: known(view.getInt32(at + 48, true)),
    keepingWin: known(view.getInt32(at + 52, true)),
    levels: view.getUint32(at + 56, true),
    solutions: known(Number(view.getBigInt64(at + 72, true))),
    difficulty: known(view.getFloat64(at + 80, true)),
  }),
};

/** What to generate. The same recipe gives the same levels on every platform and in every release. */
export interface Recipe {
  /** The generator version: 1 or 2. Any field from `maxLength` on that is not 0 selects version 2. Default 1. */
  version?: number;
  /** Any number. Default 0. */
  seed?: number | bigint;
  /**
   * A seed stands for an endless list of levels, and a run takes them from this index on, passing over any chain
   * that it already has. Default 0.
   */
  offset?: number | bigint;
  /** The number of levels, 1 to 10,000. Default 1. */
  count?: number;
  /** The number of balls on the chain, or with `maxLength` the least. Default 24. */
  length?: number;
  /** The number of colors, 2 to 8. Each of them is on every chain. Default 4. */
  colors?: number;
  /** Default 3. */
  matchLength?: number;
  /** The lowest par. Default 1. */
  minPar?: number;
  /** The highest par. Default 4,096, which no chain exceeds. */
  maxPar?: number;
  /** The balls that the hand or queue holds beyond par. Default 0. */
  slack?: number;
  /** The longest starting run. The default, 0, means one less than the match length. */
  longestRun?: number;
  /** A Grade value that every level must have. Default "none". */
  grade?: header.Grade;
  /** The most balls on the chain. The default, 0, means `length`. */
  maxLength?: number;
  /** The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest run is 1. */
  maxSingles?: number;
  /** 1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a hand. */
  window?: number;
  /** True if a shot may throw its ball away, which needs a window. Default false. */
  discard?: boolean;
  /** True if every level must have exactly one solution. Default false. */
  unique?: boolean;
  /**
   * True if the levels are spread over the ranges of par, length and difficulty. They are then kept in order of
   * difficulty, so read them when the run has ended. Default false.
   */
  ramp?: boolean;
  /** The lowest difficulty. Default 0. */
  minDifficulty?: number;
  /** The highest difficulty. The default, 0, means any. */
  maxDifficulty?: number;
}

/** @internal */
export const RECIPE = {
  size: 104,
  names: ["version", "seed", "offset", "count", "length", "colors", "matchLength", "minPar", "maxPar", "slack", "longestRun", "grade", "maxLength", "maxSingles", "window", "discard", "unique", "ramp", "minDifficulty", "maxDifficulty"],
  write(view: DataView, at: number, value: Recipe): void {
    const given = input.toFields(value, RECIPE.names, "the recipe");
    if (given.version !== undefined) view.setUint32(at + 4, Number(input.toInteger(given.version, "Uint32", "version", "badOption")), true);
    if (given.seed !== undefined) view.setBigUint64(at + 8, BigInt(input.toInteger(given.seed, "BigUint64", "seed", "badOption")), true);
    if (given.offset !== undefined) view.setBigUint64(at + 16, BigInt(input.toInteger(given.offset, "BigUint64", "offset", "badOption")), true);
    if (given.count !== undefined) view.setUint32(at + 24, Number(input.toInteger(given.count, "Uint32", "count", "badOption")), true);
    if (given.length !== undefined) view.setUint32(at + 28, Number(input.toInteger(given.length, "Uint32", "length", "badOption")), true);
    if (given.colors !== undefined) view.setUint32(at + 32, Number(input.toInteger(given.colors, "Uint32", "colors", "badOption")), true);
    if (given.matchLength !== undefined) view.setUint32(at + 36, Number(input.toInteger(given.matchLength, "Uint32", "matchLength", "badOption")), true);
    if (given.minPar !== undefined) view.setUint32(at + 40, Number(input.toInteger(given.minPar, "Uint32", "minPar", "badOption")), true);
    if (given.maxPar !== undefined) view.setUint32(at + 44, Number(input.toInteger(given.maxPar, "Uint32", "maxPar", "badOption")), true);
    if (given.slack !== undefined) view.setUint32(at + 48, Number(input.toInteger(given.slack, "Uint32", "slack", "badOption")), true);
    if (given.longestRun !== undefined) view.setUint32(at + 52, Number(input.toInteger(given.longestRun, "Uint32", "longestRun", "badOption")), true);
    if (given.grade !== undefined) view.setUint32(at + 56, input.toCode(given.grade, header.GRADE, "grade"), true);
    if (given.maxLength !== undefined) view.setUint32(at + 64, Number(input.toInteger(given.maxLength, "Uint32", "maxLength", "badOption")), true);
    if (given.maxSingles !== undefined) view.setUint32(at + 68, Number(input.toInteger(given.maxSingles, "Uint32", "maxSingles", "badOption")), true);
    if (given.window !== undefined) view.setUint32(at + 72, Number(input.toInteger(given.window, "Uint32", "window", "badOption")), true);
    if (given.discard !== undefined) view.setUint32(at + 76, input.toFlag(given.discard, "discard"), true);
    if (given.unique !== undefined) view.setUint32(at + 80, input.toFlag(given.unique, "unique"), true);
    if (given.ramp !== undefined) view.setUint32(at + 84, input.toFlag(given.ramp, "ramp"), true);
    if (given.minDifficulty !== undefined) view.setFloat64(at + 88, input.toReal(given.minDifficulty, "minDifficulty"), true);
    if (given.maxDifficulty !== undefined) view.setFloat64(at + 96, input.toReal(given.maxDifficulty, "maxDifficulty"), true);
  },
  read: (view: DataView, at: number): Required<Recipe> => ({
    version: view.getUint32(at + 4, true),
    seed: Number(view.getBigUint64(at + 8, true)),
    offset: Number(view.getBigUint64(at + 16, true)),
    count: view.getUint32(at + 24, true),
    length: view.getUint32(at + 28, true),
    colors: view.getUint32(at + 32, true),
    matchLength: view.getUint32(at + 36, true),
    minPar: view.getUint32(at + 40, true),
    maxPar: view.getUint32(at + 44, true),
    slack: view.getUint32(at + 48, true),
    longestRun: view.getUint32(at + 52, true),
    grade: nameOf(header.GRADE, view.getUint32(at + 56, true)),
    maxLength: view.getUint32(at + 64, true),
    maxSingles: view.getUint32(at + 68, true),
    window: view.getUint32(at + 72, true),
    discard: view.getUint32(at + 76, true) !== 0,
    unique: view.getUint32(at + 80, true) !== 0,
    ramp: view.getUint32(at + 84, true) !== 0,
    minDifficulty: view.getFloat64(at + 88, true),
    maxDifficulty: view.getFloat64(at + 96, true),
  }),
};

/** The best that can be done after one first shot. */
export interface MoveValue {
  shot: Shot;
  /** An Outcome value, about the plans that start with this shot. */
  outcome: header.Outcome;
  /** The length of the best such plan, this shot included, or null. */
  shots: number | null;
  /** The best such plan has at least this many shots. 0 if there is none. */
  lowerBound: number;
  /** The balls that the plan leaves, or null with no plan. */
  ballsLeft: number | null;
  /** The runs that those balls make, or null with no plan. Best effort breaks ties by it. */
  runsLeft: number | null;
}

/** @internal */
export const MOVE_VALUE = {
  size: 32,
  read: (view: DataView, at: number): MoveValue => ({
    shot: SHOT.read(view, at + 0),
    outcome: nameOf(header.OUTCOME, view.getUint32(at + 8, true)),
    shots: known(view.getInt32(at + 12, true)),
    lowerBound: view.getInt32(at + 16, true),
    ballsLeft: known(view.getInt32(at + 20, true)),
    runsLeft: known(view.getInt32(at + 24, true)),
  }),
};

/** How good one shot looks to "advise". It is an estimate, never a proof. */
export interface MoveScore {
  shot: Shot;
  /**
   * About how many shots it costs beyond the hint, with the risk of losing counted as shots. The hint has 0, and no
   * shot has less.
   */
  score: number;
}

/** @internal */
export const MOVE_SCORE = {
  size: 16,
  read: (view: DataView, at: number): MoveScore => ({
    shot: SHOT.read(view, at + 0),
    score: view.getFloat32(at + 8, true),
  }),
};

/**
 * One change to a chain. Indices count in the chain as the earlier events left it, so a game can apply the events
 * in order to its own list of balls.
 */
export interface ShotEvent {
  /** An EventKind value. */
  kind: header.EventKind;
  color: number;
  /** The index of the first ball, counted from 0. */
  start: number;
  /** The number of balls: 1 for an insertion. */
  count: number;
  /** 0 for the insertion and the shot's own pop; 1, 2, ... along the cascade. */
  depth: number;
}

/** @internal */
export const SHOT_EVENT = {
  size: 24,
  read: (view: DataView, at: number): ShotEvent => ({
    kind: nameOf(header.EVENT_KIND, view.getUint32(at + 0, true)),
    color: view.getUint32(at + 4, true),
    start: view.getUint32(at + 8, true),
    count: view.getUint32(at + 12, true),
    depth: view.getUint32(at + 16, true),
  }),
};
