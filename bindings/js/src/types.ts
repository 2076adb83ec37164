// What the package takes and returns. Results are plain data, so they cross `postMessage`, and what is not known is
// null. Each name stands for the one in zuma.h, which is the reference.

import type { EventKind, Goal, Grade, Method, Outcome, Stop } from "./header.js";

/** A chain or a queue: text such as "R3B2/YY", or the color of each ball with BREAK between tracks. */
export type Balls = string | readonly number[] | Uint8Array;

/** A hand: text such as "R3YB*", or the count of each color, which may be UNLIMITED. */
export type Hand = string | Counts;

/** One number for each color, or for each track. */
export type Counts = readonly number[] | Uint32Array;

/** For each slot, whether the first shot may go there. */
export type Mask = readonly boolean[];

/** A whole number of up to 64 bits. One past `Number.MAX_SAFE_INTEGER` must be a bigint. */
export type Uint64 = number | bigint;

export interface QueueRules {
  /** Each shot takes one of this many balls at the front: 1 (the default) is strict order, and 4 is the most. */
  window?: number;
  /** Whether a shot may throw its ball away. Default false. */
  discard?: boolean;
}

export interface Queue extends QueueRules {
  queue: Balls;
}

/** The balls to shoot. A level stands for its hand or queue, and brings its rules. */
export type Supply = Hand | Queue | Puzzle;

/** The rules, the method and the limits. A limit of 0 means none. */
export interface Options {
  /** The shortest run that pops: 3 (the default), 4 or 5. */
  matchLength?: number;
  /** Default "auto", which is exact and by far the fastest. */
  method?: Method;
  /** Default "clear". */
  goal?: Goal;
  /** Work units for a whole task. Default 3,000,000,000, which is a few seconds. */
  workLimit?: Uint64;
  /** Time that a task may spend inside steps. Default 0. */
  timeLimitMicros?: Uint64;
  /** Heap that the solver may hold. Default 256 MiB. */
  memoryLimitBytes?: Uint64;
  /** The work units that advice plans to take. The default, 0, stands for about a millisecond's worth. */
  effort?: Uint64;
}

/** The options of a task that is done in one call. */
export interface PuzzleOptions extends Options {
  mask?: Mask;
}

/** The options of advice that is given in one call. */
export interface AdviceOptions extends PuzzleOptions {
  /** How many more balls fit on each track, or UNLIMITED. */
  room?: Counts;
  /** The weight of each color among the balls to come. */
  odds?: Counts;
}

/** What to generate. The same recipe gives the same levels on every platform and in every release. */
export interface Recipe {
  /** The generator version. Default 1. Setting any field from `maxLength` on selects version 2. */
  version?: number;
  /** Default 0. */
  seed?: Uint64;
  /** A seed stands for an endless list of levels, and a run takes them from this index on. Default 0. */
  offset?: Uint64;
  /** The number of levels, 1 to 10,000. Default 1. */
  count?: number;
  /** The number of balls on the chain, or with `maxLength` the least. Default 24. */
  length?: number;
  /** The number of colors, 2 to 8. Default 4. */
  colors?: number;
  /** Default 3. */
  matchLength?: number;
  /** Default 1. */
  minPar?: number;
  /** Default 4,096, which no chain exceeds. */
  maxPar?: number;
  /** The balls that the player has beyond par. Default 0. */
  slack?: number;
  /** The longest starting run. The default, 0, means one less than the match length. */
  longestRun?: number;
  /** The grade that every level must have. Default "none". */
  grade?: Grade;
  /** The most balls on the chain. The default, 0, means exactly `length`. */
  maxLength?: number;
  /** The most single balls in a row. The default, 0, means 4, or no cap if the longest run is 1. */
  maxSingles?: number;
  /** Gives each level a queue with this window. The default, 0, gives it a hand. */
  window?: number;
  /** Whether a shot from the queue may throw its ball away. */
  discard?: boolean;
  /** Whether each level must have one solution only. */
  unique?: boolean;
  /** Whether to spread the levels over the ranges. They are kept in order of difficulty, so read them at the end. */
  ramp?: boolean;
  /** The lowest difficulty. Default 0. */
  minDifficulty?: number;
  /** The highest difficulty. The default, 0, means any. */
  maxDifficulty?: number;
}

/** How much one step may do. It ends with whichever is used up first, and 0 means no such allowance. */
export interface Allowance {
  work?: Uint64;
  micros?: Uint64;
}

/** One ball into one slot, or thrown away. */
export interface Shot {
  /** 0 is before the first ball, and the chain's length is after the last. Or DISCARD. */
  slot: number;
  color: number;
  /** With a queue, which ball of the window to take, counted from 0. With a hand, 0. */
  windowIndex: number;
}

/** A shot to apply to a chain, which does not care where the ball came from. */
export type Aim = Omit<Shot, "windowIndex"> & Partial<Shot>;

/** The state of a task after a step. Every claim in it is true, whatever stopped the step. */
export interface Report {
  /** Why the step returned. After anything but "done", another step goes on where it was. */
  stop: Stop;
  outcome: Outcome;
  /** The length of the best plan so far. */
  shots: number | null;
  /** A best plan has at least this many shots. */
  lowerBound: number;
  /** The balls that the plan leaves. Only best effort leaves any. */
  ballsLeft: number | null;
  /** The first shot of the plan, or the shot that advice prefers. */
  hint: Shot | null;
  /** The work units that the task has taken. */
  work: number;
  grade: Grade;
  /** Grading: the number of first shots. */
  firstShots: number | null;
  /** Grading: how many of them start a shortest plan. */
  keepingPar: number | null;
  /** Grading: how many of them leave the puzzle winnable. */
  keepingWin: number | null;
  /** Generation: the number of levels that are ready. */
  levels: number;
  /** Measuring: the number of shortest plans. MAX_SOLUTIONS stands for at least as many. */
  solutions: number | null;
  /** Measuring: log2 of the tries that a casual player needs. Null also if the puzzle is impossible. */
  difficulty: number | null;
}

export interface Solution extends Report {
  /** Each slot counts in the chain as it stands at that shot. */
  plan: Shot[];
}

export interface Analysis extends Solution {
  moves: MoveValue[];
}

export interface Advice extends Report {
  scores: MoveScore[];
}

export interface Generation extends Pick<Report, "stop" | "work"> {
  /** Fewer than the recipe asks for, unless `stop` is "done". */
  levels: Level[];
}

/** The best that can be done after one first shot. `shots` counts that shot too. */
export interface MoveValue extends Pick<Report, "outcome" | "shots" | "lowerBound" | "ballsLeft"> {
  shot: Shot;
  /** The runs that the balls left make. Best effort breaks ties by it. */
  runsLeft: number | null;
}

export interface MoveScore {
  shot: Shot;
  /** About how many shots it costs beyond the hint. It is an estimate, never a proof. */
  score: number;
}

/** A chain and the balls to shoot, in the text notation, with the rules that they are played by. */
export interface Puzzle {
  chain: string;
  /** The hand, or if there is a queue, the same text as `queue`. */
  hand: string;
  /** The queue in order, or null if the balls are a hand. */
  queue: string | null;
  matchLength: number;
  /** The window of the queue, or 0 for a hand. */
  window: number;
  /** Whether a shot from the queue may throw its ball away. */
  discard: boolean;
}

/** A generated level, with the rules of its recipe. */
export interface Level extends Puzzle {
  /** The fewest shots under those rules. */
  par: number;
}

/** One change to a chain, counted in the chain as the earlier events left it. */
export interface ShotEvent {
  kind: EventKind;
  color: number;
  /** The index of the first ball. */
  start: number;
  count: number;
  /** 0 for the insertion and the shot's own pop; 1, 2, ... along the cascade. */
  depth: number;
}

/** What a shot did. The chain is text if it was given as text, where an empty one is "-". */
export interface Played<Given extends Balls = Balls> {
  chain: Given extends string ? string : number[];
  events: ShotEvent[];
}
