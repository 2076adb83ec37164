// A position, which is all that the solver is asked about, and a level, which is one with a name.

import type { Solver } from "zuma-solver";

export interface Hand {
  readonly kind: "hand";
  /** For each color, a count or UNLIMITED. */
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

export interface Position {
  readonly chain: readonly number[];
  readonly stock: Stock;
  readonly match: number;
  /** The slots that the first shot can reach. Empty if it can reach them all. */
  readonly mask: readonly boolean[];
}

export interface Level extends Position {
  readonly name: string;
}

export const DEFAULT_MATCH = 3;

/** Throws the library's error if it refuses the position. */
export function pose(solver: Solver, { chain, stock, match, mask }: Position) {
  solver.setOptions({ matchLength: match });
  solver.setChain(chain);
  solver.setMask(mask);
  if (stock.kind === "hand") solver.setHand(stock.counts);
  else solver.setQueue(stock.balls, { window: stock.window, discard: stock.discard });
}

const keys = new WeakMap<Position, string>();

/** Equal for two positions that are the same, whatever they are named. */
export function keyOf(position: Position): string {
  const { chain, stock, match, mask } = position;
  const balls = stock.kind === "hand" ? [stock.counts] : [stock.balls, stock.window, stock.discard];
  const key = keys.get(position) ?? JSON.stringify([chain, balls, match, mask]);
  keys.set(position, key);
  return key;
}

export const titleOf = (level: Level) => level.name.trim() || "Unnamed level";
