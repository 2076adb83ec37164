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
   * Lowering it during a task stops growth, and the next task frees the excess. The copies of paths, a field and a
   * feed count toward it, but are made even if they exceed it. A pack counts too, and is refused if it does not
   * fit.
   */
  memoryLimitBytes?: number | bigint;
  /**
   * The work units that "advise" plans to take. More gives better advice. The default, 0, stands for about a
   * millisecond's worth.
   */
  effort?: number | bigint;
  /** A Cascade value: what pops where balls meet across a gap. Default "joined". */
  cascade?: header.Cascade;
  /** The balls that a blast or a bomb removes on each side: 0 to 8. Default 3. */
  radius?: number;
}

/** @internal */
export const OPTIONS = {
  size: 56,
  names: ["matchLength", "method", "goal", "workLimit", "timeLimitMicros", "memoryLimitBytes", "effort", "cascade", "radius"],
  write(view: DataView, at: number, value: Options): void {
    const { matchLength, method, goal, workLimit, timeLimitMicros, memoryLimitBytes, effort, cascade, radius } = input.toRecord(value, OPTIONS.names, "the options");
    if (matchLength !== undefined) view.setUint32(at + 4, Number(input.toInteger(matchLength, "Uint32", "matchLength", "badOption")), true);
    if (method !== undefined) view.setUint32(at + 8, input.toCode(method, header.METHOD, "method"), true);
    if (goal !== undefined) view.setUint32(at + 12, input.toCode(goal, header.GOAL, "goal"), true);
    if (workLimit !== undefined) view.setBigUint64(at + 16, BigInt(input.toInteger(workLimit, "BigUint64", "workLimit", "badOption")), true);
    if (timeLimitMicros !== undefined) view.setBigUint64(at + 24, BigInt(input.toInteger(timeLimitMicros, "BigUint64", "timeLimitMicros", "badOption")), true);
    if (memoryLimitBytes !== undefined) view.setBigUint64(at + 32, BigInt(input.toInteger(memoryLimitBytes, "BigUint64", "memoryLimitBytes", "badOption")), true);
    if (effort !== undefined) view.setBigUint64(at + 40, BigInt(input.toInteger(effort, "BigUint64", "effort", "badOption")), true);
    if (cascade !== undefined) view.setUint32(at + 48, input.toCode(cascade, header.CASCADE, "cascade"), true);
    if (radius !== undefined) view.setUint32(at + 52, Number(input.toInteger(radius, "Uint32", "radius", "badOption")), true);
  },
  read: (view: DataView, at: number): Required<Options> => ({
    matchLength: view.getUint32(at + 4, true),
    method: nameOf(header.METHOD, view.getUint32(at + 8, true)),
    goal: nameOf(header.GOAL, view.getUint32(at + 12, true)),
    workLimit: Number(view.getBigUint64(at + 16, true)),
    timeLimitMicros: Number(view.getBigUint64(at + 24, true)),
    memoryLimitBytes: Number(view.getBigUint64(at + 32, true)),
    effort: Number(view.getBigUint64(at + 40, true)),
    cascade: nameOf(header.CASCADE, view.getUint32(at + 48, true)),
    radius: view.getUint32(at + 52, true),
  }),
};

/** One ball into one slot, or thrown away. */
export interface Shot {
  /**
   * The slot, counted from 0, which is before the first ball. The chain's length is after the last. Or DISCARD. For
   * a blast or a sweep it is the index of the ball that is hit.
   */
  slot: number;
  /** A color, or a special ball. */
  color: number;
  /** With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default 0. */
  windowIndex: number;
}

/** @internal */
export const SHOT = {
  size: 8,
  names: ["slot", "color", "windowIndex"],
  write(view: DataView, at: number, value: Pick<Shot, "slot" | "color"> & Partial<Shot>): void {
    const { slot, color, windowIndex } = input.toRecord(value, SHOT.names, "the shot");
    view.setInt32(at + 0, Number(input.toInteger(slot, "Int32", "slot", "badSlot")), true);
    view.setUint8(at + 4, Number(input.toInteger(color, "Uint8", "color", "badColor")));
    if (windowIndex !== undefined) view.setUint8(at + 5, Number(input.toInteger(windowIndex, "Uint8", "windowIndex", "badOption")));
  },
  read: (view: DataView, at: number): Shot => ({
    slot: view.getInt32(at + 0, true),
    color: view.getUint8(at + 4),
    windowIndex: view.getUint8(at + 5),
  }),
};

/** How to make one shot on a field. */
export interface ShotAim {
  /**
   * The slot of the view's chain that it goes into, counted from 0. Or DISCARD, for a shot that leaves the field.
   * For a blast or a sweep it is the index of the ball that is hit.
   */
  slot: number;
  /**
   * The ball that it hits, counted from 0 in the list that zuma_set_field was given, or null if that ball is still
   * flying or it hits none.
   */
  ball: number | null;
  /** True if it goes in on the side toward the hole, and otherwise false. */
  isInFront: boolean;
  /** Where the shooter must be. Only one that slides has a choice. */
  x: number;
  y: number;
  /** The direction to fire in, of length 1. */
  dx: number;
  dy: number;
  /** How far the shooter may be off to either side: in radians, or along its slide. */
  tolerance: number;
  /** Where the shot's center is when it lands, or when it is past every path. */
  hitX: number;
  hitY: number;
  /** How long after the moment that the field shows that is. */
  time: number;
}

/** @internal */
export const SHOT_AIM = {
  size: 48,
  read: (view: DataView, at: number): ShotAim => ({
    slot: view.getInt32(at + 0, true),
    ball: known(view.getInt32(at + 4, true)),
    isInFront: view.getUint32(at + 8, true) !== 0,
    x: view.getFloat32(at + 12, true),
    y: view.getFloat32(at + 16, true),
    dx: view.getFloat32(at + 20, true),
    dy: view.getFloat32(at + 24, true),
    tolerance: view.getFloat32(at + 28, true),
    hitX: view.getFloat32(at + 32, true),
    hitY: view.getFloat32(at + 36, true),
    time: view.getFloat32(at + 40, true),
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
  /** "grade": a Grade value, as soon as it is known. */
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
  /** On a field, the number of aims that are ready. */
  aims: number;
  /**
   * The safest way to make the hint's shot. Its slot may be another that leaves the same chain. It is absent on a
   * chain, while there is no hint, and for a discard when no shot can leave the field.
   */
  aim: ShotAim | null;
}

/** @internal */
export const REPORT = {
  size: 144,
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
    aims: view.getUint32(at + 92, true),
    aim: view.getUint32(at + 88, true) ? SHOT_AIM.read(view, at + 96) : null,
  }),
};

/**
 * A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if the whole
 * field keeps to them.
 */
export interface Shooter {
  /** The point that it turns about, or one end of its slide. Default 0. */
  x?: number;
  /** Default 0. */
  y?: number;
  /** The speed of a shot, which must be set. Default 0. */
  speed: number;
  /** The distance between the centers of two balls that touch on a track, which must be set. Default 0. */
  ballSize: number;
  /** The diameter of a shot, which lands when it touches a ball. The default, 0, means `ballSize`. */
  shotSize?: number;
  /** How far ahead of the shooter a shot starts. Default 0. */
  muzzle?: number;
  /** How long after the moment that the field shows a shot starts. Default 0. */
  delay?: number;
  /** From one end of its slide to the other. A shooter that turns has none. Default 0. */
  slideX?: number;
  /** Default 0. */
  slideY?: number;
  /** The direction in which a shooter that slides fires, of any length. One that turns has none. Default 0. */
  dx?: number;
  /** Default 0. */
  dy?: number;
  /** Advice keeps its last hint until another is better by this many shots, 0 to 10. Default 0.25. */
  steadiness?: number;
}

/** @internal */
export const SHOOTER = {
  size: 56,
  names: ["x", "y", "speed", "ballSize", "shotSize", "muzzle", "delay", "slideX", "slideY", "dx", "dy", "steadiness"],
  write(view: DataView, at: number, value: Shooter): void {
    const { x, y, speed, ballSize, shotSize, muzzle, delay, slideX, slideY, dx, dy, steadiness } = input.toRecord(value, SHOOTER.names, "the shooter");
    if (x !== undefined) view.setFloat32(at + 4, input.toFloat(x, "x"), true);
    if (y !== undefined) view.setFloat32(at + 8, input.toFloat(y, "y"), true);
    if (speed !== undefined) view.setFloat32(at + 12, input.toFloat(speed, "speed"), true);
    if (ballSize !== undefined) view.setFloat32(at + 16, input.toFloat(ballSize, "ballSize"), true);
    if (shotSize !== undefined) view.setFloat32(at + 20, input.toFloat(shotSize, "shotSize"), true);
    if (muzzle !== undefined) view.setFloat32(at + 24, input.toFloat(muzzle, "muzzle"), true);
    if (delay !== undefined) view.setFloat32(at + 28, input.toFloat(delay, "delay"), true);
    if (slideX !== undefined) view.setFloat32(at + 32, input.toFloat(slideX, "slideX"), true);
    if (slideY !== undefined) view.setFloat32(at + 36, input.toFloat(slideY, "slideY"), true);
    if (dx !== undefined) view.setFloat32(at + 40, input.toFloat(dx, "dx"), true);
    if (dy !== undefined) view.setFloat32(at + 44, input.toFloat(dy, "dy"), true);
    if (steadiness !== undefined) view.setFloat32(at + 48, input.toFloat(steadiness, "steadiness"), true);
  },
  read: (view: DataView, at: number): Required<Shooter> => ({
    x: view.getFloat32(at + 4, true),
    y: view.getFloat32(at + 8, true),
    speed: view.getFloat32(at + 12, true),
    ballSize: view.getFloat32(at + 16, true),
    shotSize: view.getFloat32(at + 20, true),
    muzzle: view.getFloat32(at + 24, true),
    delay: view.getFloat32(at + 28, true),
    slideX: view.getFloat32(at + 32, true),
    slideY: view.getFloat32(at + 36, true),
    dx: view.getFloat32(at + 40, true),
    dy: view.getFloat32(at + 44, true),
    steadiness: view.getFloat32(at + 48, true),
  }),
};

/** What to generate. The same recipe gives the same levels on every platform and in every release. */
export interface Recipe {
  /**
   * The generator version: 1 or 2. Any field from `maxLength` on that is not 0 selects version 2, but for `radius`.
   * Default 1.
   */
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
  /**
   * The longest starting run. The default, 0, means one less than the match length, or one more under a cascade
   * that pops a run on one side.
   */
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
  /** A Cascade value, under which the pars hold. Default "joined". */
  cascade?: header.Cascade;
  /** The radius of a blast: 0 to 8. Default 3. */
  radius?: number;
  /** A Special value: a ball that every level holds, and needs to reach par. Default "none". */
  special?: header.Special;
}

/** @internal */
export const RECIPE = {
  size: 120,
  names: ["version", "seed", "offset", "count", "length", "colors", "matchLength", "minPar", "maxPar", "slack", "longestRun", "grade", "maxLength", "maxSingles", "window", "discard", "unique", "ramp", "minDifficulty", "maxDifficulty", "cascade", "radius", "special"],
  write(view: DataView, at: number, value: Recipe): void {
    const { version, seed, offset, count, length, colors, matchLength, minPar, maxPar, slack, longestRun, grade, maxLength, maxSingles, window, discard, unique, ramp, minDifficulty, maxDifficulty, cascade, radius, special } = input.toRecord(value, RECIPE.names, "the recipe");
    if (version !== undefined) view.setUint32(at + 4, Number(input.toInteger(version, "Uint32", "version", "badOption")), true);
    if (seed !== undefined) view.setBigUint64(at + 8, BigInt(input.toInteger(seed, "BigUint64", "seed", "badOption")), true);
    if (offset !== undefined) view.setBigUint64(at + 16, BigInt(input.toInteger(offset, "BigUint64", "offset", "badOption")), true);
    if (count !== undefined) view.setUint32(at + 24, Number(input.toInteger(count, "Uint32", "count", "badOption")), true);
    if (length !== undefined) view.setUint32(at + 28, Number(input.toInteger(length, "Uint32", "length", "badOption")), true);
    if (colors !== undefined) view.setUint32(at + 32, Number(input.toInteger(colors, "Uint32", "colors", "badOption")), true);
    if (matchLength !== undefined) view.setUint32(at + 36, Number(input.toInteger(matchLength, "Uint32", "matchLength", "badOption")), true);
    if (minPar !== undefined) view.setUint32(at + 40, Number(input.toInteger(minPar, "Uint32", "minPar", "badOption")), true);
    if (maxPar !== undefined) view.setUint32(at + 44, Number(input.toInteger(maxPar, "Uint32", "maxPar", "badOption")), true);
    if (slack !== undefined) view.setUint32(at + 48, Number(input.toInteger(slack, "Uint32", "slack", "badOption")), true);
    if (longestRun !== undefined) view.setUint32(at + 52, Number(input.toInteger(longestRun, "Uint32", "longestRun", "badOption")), true);
    if (grade !== undefined) view.setUint32(at + 56, input.toCode(grade, header.GRADE, "grade"), true);
    if (maxLength !== undefined) view.setUint32(at + 64, Number(input.toInteger(maxLength, "Uint32", "maxLength", "badOption")), true);
    if (maxSingles !== undefined) view.setUint32(at + 68, Number(input.toInteger(maxSingles, "Uint32", "maxSingles", "badOption")), true);
    if (window !== undefined) view.setUint32(at + 72, Number(input.toInteger(window, "Uint32", "window", "badOption")), true);
    if (discard !== undefined) view.setUint32(at + 76, input.toFlag(discard, "discard"), true);
    if (unique !== undefined) view.setUint32(at + 80, input.toFlag(unique, "unique"), true);
    if (ramp !== undefined) view.setUint32(at + 84, input.toFlag(ramp, "ramp"), true);
    if (minDifficulty !== undefined) view.setFloat64(at + 88, input.toReal(minDifficulty, "minDifficulty"), true);
    if (maxDifficulty !== undefined) view.setFloat64(at + 96, input.toReal(maxDifficulty, "maxDifficulty"), true);
    if (cascade !== undefined) view.setUint32(at + 104, input.toCode(cascade, header.CASCADE, "cascade"), true);
    if (radius !== undefined) view.setUint32(at + 108, Number(input.toInteger(radius, "Uint32", "radius", "badOption")), true);
    if (special !== undefined) view.setUint32(at + 112, input.toCode(special, header.SPECIAL, "special"), true);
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
    cascade: nameOf(header.CASCADE, view.getUint32(at + 104, true)),
    radius: view.getUint32(at + 108, true),
    special: nameOf(header.SPECIAL, view.getUint32(at + 112, true)),
  }),
};

/** How balls join the back of one track. */
export interface Feed {
  /**
   * The balls that join for each shot while no recoil holds them back, on average: 0 for none, and at most 1024. It
   * is null if that is not known. On a field the chain rolls on at this pace after the last ball has joined, so it
   * stays the same then.
   */
  perShot?: number | null;
  /** The balls that have yet to join: 0 for none, or null if no end is known. */
  coming?: number | null;
  /**
   * The balls of feed that are held back when a shot on this track makes matching balls meet across the gap of a
   * pop, whether or not they pop in turn. At most 1024. Default 0.
   */
  recoil?: number;
}

/** @internal */
export const FEED = {
  size: 16,
  names: ["perShot", "coming", "recoil"],
  write(view: DataView, at: number, value: Feed): void {
    const { perShot, coming, recoil } = input.toRecord(value, FEED.names, "the feed");
    view.setFloat32(at + 0, input.toFloat(perShot ?? -1, "perShot"), true);
    view.setUint32(at + 4, Number(input.toInteger(coming ?? 2147483647, "Uint32", "coming", "badOption")), true);
    if (recoil !== undefined) view.setFloat32(at + 8, input.toFloat(recoil, "recoil"), true);
  },
  read: (view: DataView, at: number): Feed => ({
    perShot: view.getFloat32(at + 0, true) === -1 ? null : view.getFloat32(at + 0, true),
    coming: view.getUint32(at + 4, true) === 2147483647 ? null : view.getUint32(at + 4, true),
    recoil: view.getFloat32(at + 8, true),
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

/** A point of a track's path. Balls roll in a straight line from each to the next. */
export interface PathPoint {
  x: number;
  y: number;
  /** Its distance along the track, in the unit of x and y. It grows toward the hole. */
  along: number;
  /** Its track, counted from 0. Default 0. */
  track?: number;
  /**
   * True if shots pass over the balls from here to the next point: in a tunnel, or off the screen. Default false.
   */
  isHidden?: boolean;
}

/** @internal */
export const PATH_POINT = {
  size: 24,
  names: ["x", "y", "along", "track", "isHidden"],
  write(view: DataView, at: number, value: PathPoint): void {
    const { x, y, along, track, isHidden } = input.toRecord(value, PATH_POINT.names, "the path point");
    view.setFloat32(at + 0, input.toFloat(x, "x"), true);
    view.setFloat32(at + 4, input.toFloat(y, "y"), true);
    view.setFloat32(at + 8, input.toFloat(along, "along"), true);
    if (track !== undefined) view.setUint32(at + 12, Number(input.toInteger(track, "Uint32", "track", "badOption")), true);
    if (isHidden !== undefined) view.setUint32(at + 16, input.toFlag(isHidden, "isHidden"), true);
  },
};

/** A ball on a track. */
export interface TrackBall {
  /** A color, which may have BOMB added, or WILD. */
  color: number;
  /** Where its center is along its path. It may be before the entrance or past the hole, and is hidden there. */
  along: number;
  /** How fast `along` grows. It is negative for a ball that rolls back. Default 0. */
  speed?: number;
  /** Its track, counted from 0. Default 0. */
  track?: number;
  /** True if it has popped, and only takes up room until it vanishes. Default false. */
  isPopping?: boolean;
  /**
   * True if it is about to join its neighbors, and its run then pops if it is long enough: a shot that is sliding
   * in, or a ball that is being pulled across a gap. Default false.
   */
  isJoining?: boolean;
  /**
   * The game predicts that after this long the ball is at `futureAlong`. That is best at about the time when a shot
   * would reach it. The default, 0, means that the library predicts.
   */
  futureTime?: number;
  /** Default 0. */
  futureAlong?: number;
}

/** @internal */
export const TRACK_BALL = {
  size: 40,
  names: ["color", "along", "speed", "track", "isPopping", "isJoining", "futureTime", "futureAlong"],
  write(view: DataView, at: number, value: TrackBall): void {
    const { color, along, speed, track, isPopping, isJoining, futureTime, futureAlong } = input.toRecord(value, TRACK_BALL.names, "the track ball");
    view.setUint32(at + 0, Number(input.toInteger(color, "Uint32", "color", "badColor")), true);
    view.setFloat32(at + 4, input.toFloat(along, "along"), true);
    if (speed !== undefined) view.setFloat32(at + 8, input.toFloat(speed, "speed"), true);
    if (track !== undefined) view.setUint32(at + 12, Number(input.toInteger(track, "Uint32", "track", "badOption")), true);
    if (isPopping !== undefined) view.setUint32(at + 16, input.toFlag(isPopping, "isPopping"), true);
    if (isJoining !== undefined) view.setUint32(at + 20, input.toFlag(isJoining, "isJoining"), true);
    if (futureTime !== undefined) view.setFloat32(at + 24, input.toFloat(futureTime, "futureTime"), true);
    if (futureAlong !== undefined) view.setFloat32(at + 28, input.toFloat(futureAlong, "futureAlong"), true);
  },
};

/** A ball that has been shot, and has not landed. */
export interface FlyingBall {
  /** A color, or a special ball. */
  color: number;
  x: number;
  y: number;
  /** How fast x grows. */
  vx: number;
  /** How fast y grows. */
  vy: number;
}

/** @internal */
export const FLYING_BALL = {
  size: 24,
  names: ["color", "x", "y", "vx", "vy"],
  write(view: DataView, at: number, value: FlyingBall): void {
    const { color, x, y, vx, vy } = input.toRecord(value, FLYING_BALL.names, "the flying ball");
    view.setUint32(at + 0, Number(input.toInteger(color, "Uint32", "color", "badColor")), true);
    view.setFloat32(at + 4, input.toFloat(x, "x"), true);
    view.setFloat32(at + 8, input.toFloat(y, "y"), true);
    view.setFloat32(at + 12, input.toFloat(vx, "vx"), true);
    view.setFloat32(at + 16, input.toFloat(vy, "vy"), true);
  },
};

/**
 * One change to a chain. Indices count in the chain as the earlier events left it, so a game can apply the events
 * in order to its own list of balls.
 */
export interface ShotEvent {
  /** An EventKind value. */
  kind: header.EventKind;
  /**
   * The color of the balls, without any bomb. For a pop it is the first color in the run, or WILD if it has none.
   * For what a blast or a bomb removes it is BLAST.
   */
  color: number;
  /** The index of the first ball, counted from 0. */
  start: number;
  /** The number of balls: 1 for an insertion. */
  count: number;
  /**
   * 0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb removes has
   * the depth of what set it off.
   */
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

/** @internal */
export interface PackLevel {
  /** Its line, from 1 up. It is 0 if zuma_add_pack_level made it. */
  line: number;
  /** The par that the pack states, which nothing has checked. It is -1 if there is none. */
  par: number;
  /** The shortest run that pops. */
  matchLength: number;
  /** A Cascade value. */
  cascade: header.Cascade;
  /** Of blasts and bombs. */
  radius: number;
  /** The window of its queue, or 0 for a hand. */
  window: number;
  /** True if a shot may throw its ball away. */
  discard: boolean;
  /** How many cells it has in columns that the library does not read. */
  others: number;
}

/** @internal */
export const PACK_LEVEL = {
  size: 48,
  read: (view: DataView, at: number): PackLevel => ({
    line: view.getUint32(at + 0, true),
    par: view.getInt32(at + 4, true),
    matchLength: view.getUint32(at + 8, true),
    cascade: nameOf(header.CASCADE, view.getUint32(at + 12, true)),
    radius: view.getUint32(at + 16, true),
    window: view.getUint32(at + 20, true),
    discard: view.getUint32(at + 24, true) !== 0,
    others: view.getUint32(at + 28, true),
  }),
};

/** @internal */
export interface PackProblem {
  /** Its line, from 1 up. */
  line: number;
  /** The cell at fault, from 1 up, or null for the whole line. */
  column: number | null;
  /** True if it may have kept a level out of the pack. Otherwise it is a warning, which changes no level. */
  isError: boolean;
}

/** @internal */
export const PACK_PROBLEM = {
  size: 16,
  read: (view: DataView, at: number): PackProblem => ({
    line: view.getUint32(at + 0, true),
    column: known(view.getInt32(at + 4, true)),
    isError: view.getUint32(at + 8, true) !== 0,
  }),
};
