// Between the page's levels and the library's.

import type { Level as LibraryLevel, WrittenLevel } from "zuma-solver";
import { zuma } from "../solver/zuma";
import { type Level, pose, type Stock } from "./level";

/** It keeps a row far within the line that the library reads. */
export const LONGEST_NAME = 1000;

const checker = zuma.createSolver();

/** Throws the cause if the level is past a limit, or the library refuses it. */
export function checked(level: Level): Level {
  if (level.name.length > LONGEST_NAME) throw new Error(`the name is longer than ${LONGEST_NAME} characters`);
  pose(checker, level);
  return level;
}

/** Throws the cause if the page cannot play it. */
export function fromLibrary(level: LibraryLevel): Level {
  const { chain, hand, window, discard, matchLength, cascade, radius, mask } = level;
  const stock: Stock =
    window === 0
      ? { kind: "hand", counts: zuma.parseHand(hand) }
      : { kind: "queue", balls: zuma.parseQueue(hand), window, discard };
  // The field of a name has one line.
  const name = level.name.replace(/[\r\n]+/g, " ");
  return checked({ name, chain: zuma.parseBalls(chain), stock, match: matchLength, cascade, radius, mask });
}

export function toLibrary({ name, chain, stock, match, cascade, radius, mask }: Level): WrittenLevel {
  const level = { name, chain: zuma.formatBalls(chain), matchLength: match, cascade, radius, mask };
  if (stock.kind === "hand") {
    return { ...level, hand: zuma.formatHand(stock.counts), queue: null, window: 0, discard: false };
  }
  const queue = zuma.formatBalls(stock.balls);
  return { ...level, hand: queue, queue, window: stock.window, discard: stock.discard };
}
