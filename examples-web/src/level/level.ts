// A position, which is all that the solver is asked about, and a level, which is one with a name.

import type { Cascade, Feed, Options, Solver } from "zuma-solver";

export interface Hand {
  readonly kind: "hand";
  /** For each ball by its number, a count or UNLIMITED. It may end after the colors. */
  readonly counts: readonly number[];
}

export interface Queue {
  readonly kind: "queue";
  readonly balls: readonly number[];
  readonly window: number;
  readonly discard: boolean;
}

/** The balls to shoot. */
export type Stock = Hand | Queue;

export interface Rules {
  readonly match: number;
  readonly cascade: Cascade;
  /** Of blasts and bombs. */
  readonly radius: number;
}

export interface Position extends Rules {
  readonly chain: readonly number[];
  readonly stock: Stock;
  /** The slots that the first shot can reach. Empty if it can reach them all. */
  readonly mask: readonly boolean[];
}

/** The cells of a pack's row that the page only keeps, to save them again. */
export interface Extras {
  readonly others: Readonly<Record<string, string>>;
  readonly room: readonly number[];
  readonly feed: readonly Feed[];
}

export interface Level extends Position {
  readonly name: string;
  /** The mask as it was written. It outlasts edits of the chain, so it may name slots past its end. */
  readonly maskText: string;
  /** The queue of a level that was switched to a hand, or the reverse. */
  readonly formerStock?: Stock;
  readonly extras: Extras;
}

export const DEFAULT_MATCH = 3;
export const DEFAULT_CASCADE: Cascade = "joined";
export const DEFAULT_RADIUS = 3;

export const optionsOf = ({ match, cascade, radius }: Rules): Options => ({ matchLength: match, cascade, radius });

/** Throws the library's error if it refuses the position. */
export function pose(solver: Solver, position: Position) {
  const { chain, stock, mask } = position;
  solver.setOptions(optionsOf(position));
  solver.setChain(chain);
  solver.setMask(mask);
  if (stock.kind === "hand") solver.setHand(stock.counts);
  else solver.setQueue(stock.balls, { window: stock.window, discard: stock.discard });
}

const keys = new WeakMap<Position, string>();

/** Equal for two positions that are the same, whatever they are named. */
export function keyOf(position: Position): string {
  const { chain, stock, match, cascade, radius, mask } = position;
  const balls =
    stock.kind === "hand" ? [stock.counts.join().replace(/(,0)+$/, "")] : [stock.balls, stock.window, stock.discard];
  const key = keys.get(position) ?? JSON.stringify([chain, balls, match, cascade, radius, mask]);
  keys.set(position, key);
  return key;
}

export const titleOf = (level: Level) => level.name.trim() || "Unnamed level";
