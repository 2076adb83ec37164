// One turn of a puzzle. The library plays the shot; the page only takes the ball from the stock.

import { BREAK, type Shot, type ShotEvent, SWEEP, UNLIMITED, WILD } from "zuma-solver";
import { isAimedAtBall } from "../art/looks";
import { optionsOf, type Position, type Stock } from "../level/level";
import { zuma } from "../solver/zuma";

export interface Turn {
  readonly before: Position;
  readonly shot: Shot;
  readonly events: readonly ShotEvent[];
  readonly after: Position;
}

/** The colors that may be shot now. */
export function colorsOf(stock: Stock): number[] {
  if (stock.kind === "queue") return [...new Set(stock.balls.slice(0, stock.window))];
  return stock.counts.flatMap((count, color) => (count > 0 ? [color] : []));
}

/** A blast or a sweep has a place for each ball, and any other shot one for each slot. */
export const placesOf = (chain: readonly number[], color: number | undefined) =>
  chain.length + (isAimedAtBall(color) ? 0 : 1);

/** The places that this ball can be aimed at. */
export function slotsOf({ chain, mask }: Position, color: number | undefined): number[] {
  const isTarget = (ball: number) => ball !== BREAK && !(color === SWEEP && ball === WILD);
  const open = [...Array(placesOf(chain, color)).keys()].filter((slot) => mask[slot] ?? true);
  return isAimedAtBall(color) ? open.filter((index) => isTarget(chain[index])) : open;
}

export const isCleared = ({ chain }: Position) => chain.every((ball) => ball === BREAK);

function without(stock: Stock, { color, windowIndex }: Shot): Stock {
  if (stock.kind === "queue") return { ...stock, balls: stock.balls.toSpliced(windowIndex, 1) };
  const count = stock.counts[color];
  return { ...stock, counts: stock.counts.with(color, count === UNLIMITED ? count : count - 1) };
}

export function play(before: Position, color: number, slot: number): Turn {
  const { stock } = before;
  const shot = { color, slot, windowIndex: stock.kind === "queue" ? stock.balls.indexOf(color) : 0 };
  const { chain, events } = zuma.applyShot(before.chain, shot, optionsOf(before));
  return { before, shot, events, after: { ...before, chain, stock: without(stock, shot), mask: [] } };
}
