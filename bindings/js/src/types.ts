// What the package takes and returns. Results are plain data, so they cross `postMessage`, and what is not known is
// null. Each name stands for the one in zuma.h, which is the reference.

import type { Cascade } from "./header.js";
import type {
  Feed,
  FlyingBall,
  MoveScore,
  MoveValue,
  Options,
  PathPoint,
  Report,
  Shooter,
  Shot,
  ShotEvent,
  TrackBall,
} from "./structs.js";

export type * from "./structs.js";

/** A chain or a queue: text such as "R3B2/YY", or the number of each ball with BREAK between tracks. */
export type Balls = string | readonly number[] | Uint8Array;

/** A hand: text such as "R3YB*", or the count of each ball by its number, which may be UNLIMITED. */
export type Hand = string | Counts;

/** One number for each kind of ball, or for each track. */
export type Counts = readonly number[] | Uint32Array;

/** For each slot, whether the first shot may go there. */
export type Mask = readonly boolean[];

/** Places in a chain, where 0 is before the first ball. */
export type Slots = readonly number[] | Uint32Array;

/** What a game has at one moment. A task in one call takes it in place of a chain. */
export interface Field {
  /** The points of track 0 from its entrance to its hole, then those of track 1, and so on. */
  paths: readonly PathPoint[];
  shooter: Shooter;
  /** In any order. An aim's `ball` is an index into this list. */
  balls: readonly TrackBall[];
  flying?: readonly FlyingBall[];
}

/** The position that a task has made of a field, as `setChain`, `setMask` and `setRoom` take it. */
export interface View {
  /** As it is about to be. Each track has the ball nearest to its hole first. */
  chain: number[];
  /** For each slot, whether a shot can reach it. */
  mask: boolean[];
  /** For each track, how many more balls fit. */
  room: number[];
}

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

/** The options of a task that is done in one call. */
export interface PuzzleOptions extends Options {
  mask?: Mask;
}

/** The options of advice that is given in one call. */
export interface AdviceOptions extends PuzzleOptions {
  /** How many more balls fit on each track, or UNLIMITED. */
  room?: Counts;
  /** The weight of each ball that may come, as `setOdds` takes it. */
  odds?: Counts;
  /** How balls join each track. */
  feed?: readonly Feed[];
}

/** How much one step may do. It ends with whichever is used up first, and 0 means no such allowance. */
export interface Allowance {
  work?: Uint64;
  micros?: Uint64;
}

/** A shot to apply to a chain, which does not care where the ball came from. How to make one is a `ShotAim`. */
export type Aim = Pick<Shot, "slot" | "color"> & Partial<Shot>;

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
  /** Default "joined". */
  cascade?: Cascade;
  /** Of blasts and bombs. Default 3. */
  radius?: number;
  /** As `setMask`, `setRoom` and `setFeed` take them. Each is empty by default. */
  mask?: Mask;
  room?: Counts;
  feed?: readonly Feed[];
}

/** A generated level, or one of a pack, with its rules. */
export interface Level extends Required<Puzzle> {
  /** A generated level's is proven. One from a pack is only stated, and is -1 if the pack states none. */
  par: number;
  name: string;
  /** In the pack that it was read from, from 1 up. */
  line: number;
  /** The text of its cell in each column that the library does not read, by title. */
  others: Record<string, string>;
}

/** A level for a pack, which need not have a name, a par or other cells. */
export type WrittenLevel = Puzzle & Partial<Level>;

/** What is wrong with a pack. Lines and columns count from 1. */
export interface Problem {
  line: number;
  /** The cell at fault, or null for the whole line. */
  column: number | null;
  /** Whether it may have kept a level out of the pack. Otherwise it is a warning, which changes no level. */
  isError: boolean;
  message: string;
}

/** The levels of a pack that are beyond doubt, and its problems. */
export interface Pack {
  levels: Level[];
  problems: Problem[];
}

/** What a shot, or the closing of gaps, did. The chain is text if it was given as text, where an empty one is "-". */
export interface Played<Given extends Balls = Balls> {
  chain: Given extends string ? string : number[];
  events: ShotEvent[];
}
